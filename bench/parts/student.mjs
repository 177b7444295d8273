import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import { PACKAGE_ROOT, PUBLIC_SEED } from '../engine.mjs';
import { JEST, JestSuite } from '../baselines/jest.mjs';
import { isOwn, referenceFiles, signed, writeFiles } from '../classes.mjs';
import { fairmark } from '../fairmark.mjs';
import { measure, median, run } from '../measure.mjs';
import { figure, ratio } from '../report.mjs';

const RUNS = { usual: 7, fewest: 3 };
const TARGETS = { check: 0.33, watch: 0.1 };

/** A student's commands in a repository from `init`, each timed after an edit of every file that they write. */
export async function student({ assignment, folder, sized, earlier }) {
  const [repository, old, plain] = ['repository', 'earlier', 'plain'].map((name) => path.join(folder, name));
  const checkArguments = await handOut(assignment, repository, PACKAGE_ROOT);
  const oldArguments = earlier && (await handOut(assignment, old, earlier));
  const runs = Math.max(RUNS.fewest, sized(RUNS.usual));
  const files = referenceFiles(assignment, 'typescript');
  const own = Object.fromEntries(Object.entries(files).filter(([name]) => isOwn(name)));
  let edits = 0;
  // The actions take turns, so that a slow minute of the machine slows them all.
  const afterEdits = async (...actions) => {
    const timings = actions.map(() => []);
    for (let count = 0; count < runs; count++) {
      for (const [index, [root, action]] of actions.entries()) {
        writeFiles(root, signed(own, `edit ${++edits}`));
        timings[index].push(await measure(action));
      }
    }
    return timings.map((timed) => ({
      seconds: median(timed.map((each) => each.seconds)),
      megabytes: Math.max(...timed.map((each) => each.megabytes)),
    }));
  };
  const nodeIn = (cwd, args) => [cwd, () => run(process.execPath, args, { cwd })];

  const suite = await JestSuite.create(assignment, { scope: 'public', seed: PUBLIC_SEED }, folder);
  writeFiles(plain, files);
  suite.addTo(plain);
  const cache = `--cacheDirectory=${path.join(folder, 'student-cache')}`;
  const [jest, npmTest, check, oldCheck] = await afterEdits(
    [plain, () => suite.run(plain, [plain], { checksTypes: true })],
    nodeIn(repository, [JEST, cache]),
    nodeIn(repository, checkArguments),
    ...(earlier ? [nodeIn(old, oldArguments)] : []),
  );
  figure('jest + ts-jest', jest);
  figure('npm test', npmTest);

  const compare = (label, ours, atMost) => {
    figure(label, ours);
    ratio('as a share of jest + ts-jest', ours.seconds / jest.seconds, { atMost });
    ratio('as a share of npm test', ours.seconds / npmTest.seconds, { atMost });
  };
  compare('npm run check', check, TARGETS.check);
  if (oldCheck) compare('npm run check, earlier', oldCheck);
  const [rerun] = await whileWatching(checkArguments, repository, (next) => afterEdits([repository, next]));
  compare('a rerun under --watch', rerun, TARGETS.watch);
}

/** Makes a student's repository with a checkout, and returns what its `npm run check` gives to Node. */
async function handOut({ manifest }, repository, checkout) {
  await fairmark(['init', manifest.id, repository], checkout);
  fs.symlinkSync(path.join(checkout, 'node_modules'), path.join(repository, 'node_modules'), 'junction');
  const { scripts } = JSON.parse(fs.readFileSync(path.join(repository, 'package.json')));
  return scripts.check.split(' ').slice(1);
}

/** Gives `action` a function that waits until the watcher has printed its next report. */
async function whileWatching(checkArguments, cwd, action) {
  const child = spawn(process.execPath, [...checkArguments, '--watch'], {
    cwd,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const closed = once(child, 'close');
  const lines = readline.createInterface(child.stderr)[Symbol.asyncIterator]();
  const nextReport = async () => {
    for (let line = await lines.next(); !line.done; line = await lines.next())
      if (line.value.startsWith('Watching')) return;
    throw new Error('check --watch stopped.');
  };
  try {
    await nextReport();
    return await action(nextReport);
  } finally {
    child.kill('SIGINT');
    await closed;
  }
}
