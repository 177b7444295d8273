import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import { PUBLIC_SEED } from '../../dist/judge/planner.js';
import { JEST, JestSuite } from '../baselines/jest.mjs';
import { isOwn, referenceFiles, signed, writeFiles } from '../classes.mjs';
import { fairmark } from '../fairmark.mjs';
import { measure, median, run } from '../measure.mjs';
import { figure, ratio } from '../report.mjs';

const RUNS = 7;
const TARGETS = { check: 0.5, watch: 0.1 };

/** A student's commands in a repository from `init`, each timed after an edit of every file that they write. */
export async function student({ assignment, folder }) {
  const [repository, plain] = ['repository', 'plain'].map((name) => path.join(folder, name));
  await fairmark(['init', assignment.manifest.id, repository]);
  fs.symlinkSync(path.join(folder, '..', 'node_modules'), path.join(repository, 'node_modules'), 'junction');
  const files = referenceFiles(assignment, 'typescript');
  const own = Object.fromEntries(Object.entries(files).filter(([name]) => isOwn(name)));
  let edits = 0;
  // The actions take turns, so that a slow minute of the machine slows them all.
  const afterEdits = async (...actions) => {
    const timings = actions.map(() => []);
    for (let count = 0; count < RUNS; count++) {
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
  const inRepository = (args) => () => run(process.execPath, args, { cwd: repository });

  const suite = await JestSuite.create(assignment, { scope: 'public', seed: PUBLIC_SEED }, folder);
  writeFiles(plain, files);
  suite.addTo(plain);
  const cache = `--cacheDirectory=${path.join(folder, 'student-cache')}`;
  const checkCommand = JSON.parse(fs.readFileSync(path.join(repository, 'package.json'))).scripts.check;
  const checkArguments = checkCommand.split(' ').slice(1);
  const [jest, npmTest, check] = await afterEdits(
    [plain, () => suite.run(plain, [plain], { checksTypes: true })],
    [repository, inRepository([JEST, cache])],
    [repository, inRepository(checkArguments)],
  );
  figure('jest + ts-jest', jest);
  figure('npm test', npmTest);

  const compare = (label, ours, atMost) => {
    figure(label, ours);
    ratio('as a share of jest + ts-jest', ours.seconds / jest.seconds, { atMost });
    ratio('as a share of npm test', ours.seconds / npmTest.seconds, { atMost });
  };
  compare('npm run check', check, TARGETS.check);
  const [rerun] = await whileWatching(checkArguments, repository, (next) => afterEdits([repository, next]));
  compare('a rerun under --watch', rerun, TARGETS.watch);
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
