// node bench/exercism.mjs FOLDER [--language ID] [--only A,B] [--class N] [--timed N]
// FOLDER holds <language>/<exercise>/{solution,starter,tests}.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { measure, measureOnEveryCore, run } from './measure.mjs';

const require = createRequire(import.meta.url);
const { adopt } = require('../dist/assignment/create/adopt.js');
const { Prover } = require('../dist/assignment/create/prover.js');
const CLI = require.resolve('../dist/cli/main.js');
const WANTED_SHARE = 0.98;
/** A baseline costs the same for each student, so this many stand for the class. */
const BASELINE_STUDENTS = 4;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    language: { type: 'string' },
    only: { type: 'string' },
    class: { type: 'string', default: '60' },
    timed: { type: 'string', default: '3' },
  },
});
if (positionals.length !== 1) {
  console.error('Usage: node bench/exercism.mjs FOLDER [--language ID] [--only A,B] [--class N] [--timed N]');
  process.exit(2);
}

const BASELINES = {
  typescript: { name: 'jest + ts-jest', wanted: 3, grade: withJest },
  java: { name: "javac + JUnit's console", wanted: 1, grade: withJUnit },
};

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'fairmark-exercism-'));
try {
  for (const language of options.language ? [options.language] : Object.keys(BASELINES)) {
    const adopted = await adoptAll(language);
    const count = Math.min(Number(options.timed), adopted.length);
    for (let at = 0; at < count; at++)
      await timeClass(language, adopted[Math.floor(((at + 0.5) * adopted.length) / count)]);
  }
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}

/** What `fairmark new` does, with one warm worker for all. It grades the solution and the starter as `grade` would. */
async function adoptAll(language) {
  const root = path.join(positionals[0], language);
  const names = fs.readdirSync(root).filter((name) => options.only?.split(',').includes(name) ?? true);
  const prover = new Prover();
  const [adopted, refactorings] = [[], []];
  for (const name of names) {
    const sources = Object.fromEntries(
      ['solution', 'starter', 'tests'].map((part) => [part, path.join(root, name, part)]),
    );
    const folder = path.join(scratch, language, name);
    try {
      const { solution, starter, report } = await adopt(folder, sources, prover);
      // A test that the solution fails is left out of the grade, so full marks alone would prove too little.
      const listing = JSON.parse(fs.readFileSync(path.join(folder, 'tests', `${language}.json`), 'utf8'));
      const isWhole =
        listing.problems.length === 0 && listing.tests.every(({ onReference }) => onReference !== 'fails');
      const holds = isWhole && solution.score === solution.maxScore && starter.score < starter.maxScore;
      console.log(
        `${holds ? '✓' : '✗'} ${language}/${name}: ${listing.tests.length} tests, solution ${solution.score}, starter ${starter.score}`,
      );
      if (isWhole && starter.score === starter.maxScore) refactorings.push(name);
      if (holds) adopted.push({ name, folder, ...sources });
      if (!isWhole) console.log(report.slice(1, 5).join('\n'));
    } catch (error) {
      console.log(`✗ ${language}/${name}: ${error.message}`);
    }
  }
  await prover.close();
  const share = adopted.length / names.length;
  console.log(
    `${language}: ${adopted.length} of ${names.length} (${(100 * share).toFixed(1)}%; wanted: ${100 * WANTED_SHARE}%)`,
  );
  if (refactorings.length > 0)
    console.log(
      `Counted as misses, though a starter to refactor is meant to pass: ${refactorings.join(', ')}`,
    );
  if (share < WANTED_SHARE) process.exitCode = 1;
  return adopted;
}

async function timeClass(language, exercise) {
  const folder = path.join(scratch, 'classes', language, exercise.name);
  const students = Array.from({ length: Number(options.class) }, (_, at) =>
    path.join(folder, 'class', `sample-${at}`),
  );
  for (const [at, student] of students.entries()) {
    fs.cpSync(exercise.solution, student, { recursive: true });
    // No two are the same text, so that no cache answers for another student.
    for (const name of fs.readdirSync(student)) {
      fs.chmodSync(path.join(student, name), 0o644);
      fs.appendFileSync(path.join(student, name), `\n// Sample student ${at}\n`);
    }
  }
  const out = path.join(folder, 'out');
  const ours = await measure(() =>
    run(process.execPath, [CLI, 'grade', path.join(folder, 'class'), '-a', exercise.folder, '--out', out]),
  );
  const { submissions } = JSON.parse(fs.readFileSync(path.join(out, 'results.json'), 'utf8'));
  if (submissions.filter(({ score }) => score === 100).length !== students.length)
    throw new Error(`Not every copy of the solution of ${exercise.name} got full marks.`);

  const { name, wanted, grade } = BASELINES[language];
  const sample = await measureOnEveryCore(students.slice(0, BASELINE_STUDENTS), (student) =>
    grade(student, exercise, folder),
  );
  const theirs = (sample.seconds * students.length) / sample.count;
  const ratio = theirs / ours.seconds;
  console.log(
    `${language}/${exercise.name}, ${students.length} students: fairmark ${ours.seconds.toFixed(1)} s, ${name} ${theirs.toFixed(1)} s ` +
      `(from ${sample.count}); ${ratio.toFixed(1)} times as fast (wanted: ${wanted})`,
  );
  if (ratio < wanted) process.exitCode = 1;
}

/** Without type checks, which is the quickest that ts-jest can be. */
async function withJest(student, { tests }, folder) {
  fs.cpSync(tests, student, { recursive: true });
  const tsconfig = { isolatedModules: true, target: 'ES2022', module: 'commonjs', esModuleInterop: true };
  const config = {
    rootDir: student,
    cacheDirectory: path.join(folder, 'jest-cache'),
    transform: { '\\.ts$': [require.resolve('ts-jest'), { tsconfig, diagnostics: false }] },
  };
  await run(
    process.execPath,
    [require.resolve('jest/bin/jest'), '--config', JSON.stringify(config), '--runInBand', '--no-watchman'],
    { cwd: student },
  );
}

/** With Debian's jars alone, since its console does not run beside another release of JUnit. */
async function withJUnit(student, { tests }) {
  const within = (folder, pattern) =>
    fs
      .readdirSync(folder)
      .filter((name) => pattern.test(name))
      .map((name) => path.join(folder, name));
  const needed =
    /^(junit-(platform|jupiter)-[a-z]+|opentest4j|apiguardian-api|assertj-core|picocli|open-test-reporting-[a-z]+)\.jar$/;
  const classes = path.join(student, 'classes');
  const jars = [...within('/usr/share/java', needed), classes].join(path.delimiter);
  await run('javac', [
    '-encoding',
    'UTF-8',
    '-cp',
    jars,
    '-d',
    classes,
    ...within(student, /\.java$/),
    ...within(tests, /\.java$/),
  ]);
  await run('java', [
    '-cp',
    jars,
    'org.junit.platform.console.ConsoleLauncher',
    '--scan-classpath',
    classes,
    '--fail-if-no-tests',
  ]);
}
