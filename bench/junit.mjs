// `node bench/junit.mjs FOLDER [STUDENTS]`, where FOLDER holds solution/ and JUnit 5 tests/. It reports processor time,
// from /proc, so it needs Linux; the baseline needs Debian's junit5.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { run } from './measure.mjs';

const require = createRequire(import.meta.url);
const { DEFAULT_LIMITS } = require('../dist/assignment/schemas/manifest.js');
const { createJavaRuntime } = require('../dist/languages/java/index.js');
const { junit } = require('../dist/languages/java/junit/index.js');

const [folder, students = '10'] = process.argv.slice(2);
const [VERSIONS, TICKS_IN_A_SECOND, SAMPLE_MILLISECONDS] = [30, 100, 25];
const CONSOLE = [
  'junit-platform-console',
  'junit-platform-reporting',
  'picocli',
  'opentest4j-reporting-events',
  'opentest4j-reporting-schema',
];

const ticks = new Map();

/** A sandbox is killed and never waited for, so each process is read while it lives. */
function sample(pid = process.pid) {
  try {
    const [user, system] = fs.readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11);
    if (pid !== process.pid) ticks.set(pid, Number(user) + Number(system));
    for (const child of fs.readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [])
      sample(Number(child));
  } catch {
    // It has just ended.
  }
}

function secondsSoFar() {
  sample();
  const { user, system } = process.cpuUsage();
  return (
    [...ticks.values()].reduce((total, each) => total + each, 0) / TICKS_IN_A_SECOND + (user + system) / 1e6
  );
}

async function report(name, count, action) {
  const before = secondsSoFar();
  for (let index = 0; index < count; index++) await action(index);
  console.log(`${name}: ${((secondsSoFar() - before) / count).toFixed(2)} s`);
}

function sourcesIn(part, edit = (text) => text) {
  return fs.readdirSync(path.join(folder, part)).map((name) => {
    const text = edit(fs.readFileSync(path.join(folder, part, name), 'utf8'));
    return { path: `${part}/${name}`, origin: name, text, provided: false };
  });
}

function requestFor(edit) {
  const sources = sourcesIn('solution', edit);
  return { sources, roots: sources.map(({ origin }) => path.parse(origin).name), limits: DEFAULT_LIMITS };
}

async function passAll(tests, program) {
  const verdicts = await tests.run(program, {
    seed: '',
    tests: tests.listed.filter(({ skipped }) => !skipped),
  });
  sample();
  if (verdicts.some(({ kind }) => kind !== 'passed'))
    throw new Error('The solution does not pass its tests.');
}

const sampler = setInterval(sample, SAMPLE_MILLISECONDS);
const runtime = createJavaRuntime({ allowUnconfined: false });
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'fairmark-bench-'));
try {
  const sources = sourcesIn('tests');
  const search = await junit.findLibraries(sources, []);
  if (search.kind === 'missing') throw new Error(search.message);
  const build = async (author) =>
    (
      await junit.compile(runtime, {
        sources,
        files: [],
        libraries: search.paths,
        against: requestFor(),
        author,
      })
    ).tests;
  const compile = async (edit) => (await runtime.compile(requestFor(edit))).program;

  let tests;
  await report('Once for a class', 1, async () => (tests = await build('instructor')));
  console.log(`${tests.listed.length} tests. For each student:`);
  await report("  With the reference's interface", Number(students), async () =>
    passAll(tests, await compile()),
  );
  await report('  With an interface of their own', Number(students), async (index) =>
    passAll(tests, await compile((text) => `${text}\nclass Extra${index} {}`)),
  );
  await tests.close();

  const classPath = [scratch, ...search.paths, ...CONSOLE.map((name) => `/usr/share/java/${name}.jar`)].join(
    ':',
  );
  const files = [...sources, ...requestFor().sources].map((source) => path.join(folder, source.path));
  await report("  javac and JUnit's console", 3, async () => {
    await run('javac', ['-cp', classPath, '-d', scratch, ...files]);
    await run('java', [
      '-cp',
      classPath,
      'org.junit.platform.console.ConsoleLauncher',
      '--scan-classpath',
      scratch,
    ]);
  });

  // Versions that no test catches are the worst case, since every test runs on each.
  const versions = [];
  for (let count = 0; count < VERSIONS; count++) versions.push(await compile());
  await report(`  The tests as their own, on ${VERSIONS} versions`, 3, async () => {
    const own = await build('student');
    for (const version of versions) await passAll(own, version);
    await own.close();
  });
} finally {
  clearInterval(sampler);
  fs.rmSync(scratch, { recursive: true });
  await runtime.close();
}
