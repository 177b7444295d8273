// How many of Exercism's language-neutral exercises can be written as a suite, with nothing lost.
// Usage: node bench/canonical.mjs FOLDER, where FOLDER holds each exercise's canonical data as NAME.json.
//
// Every case becomes a `calls` case, and two stand-in solutions are graded on them. One checks the arguments that reach
// it and gives the right answers, and must pass every case. The other spoils one small part of its last answer, and must
// fail every case.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
// These two lists are model-labelled, from the exercises' comments.
const NEEDS_A_PLAY = {
  'baffling-birthdays': 'it asks whether random dates are spread evenly',
  'simple-cipher': 'its answers are computed from a random key',
};
const IN_ANY_ORDER = [
  'change',
  'go-counting',
  'palindrome-products',
  'poker',
  'pythagorean-triplet',
  'saddle-points',
];

const STAND_IN = `import { readFileSync } from 'node:fs';
const exact = (_: string, value: any) => (value?.$integer ? BigInt(value.$integer) : value?.$between?.[1] ?? value);
const text = (value: any) => JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? part + 'n' : part));
let script: any[];
export function call(...args: any[]): any {
  script ??= JSON.parse(readFileSync('script.json', 'utf8'), exact);
  const { given, answer, error, isLast } = script.shift();
  const received = args.map((arg) => (typeof arg === 'function' ? given[args.indexOf(arg)] : arg));
  if (text(received) !== text(given)) throw new TypeError('Other arguments arrived.');
  const isSpoilt = SPOILS && isLast;
  if (error !== undefined) throw new Error(isSpoilt ? error + '!' : error);
  return isSpoilt ? spoilt(answer) : answer;
}
function spoilt(value: any): any {
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'bigint') return value + 1n;
  if (typeof value === 'number') return value + 1;
  if (value === null || typeof value !== 'object') return value + ' ';
  const last = Object.keys(value).at(-1);
  if (last === undefined) return Array.isArray(value) ? [0] : { extra: 0 };
  value[last] = spoilt(value[last]);
  return value;
}`;

function casesIn(group) {
  const all = group.cases.flatMap((each) => (each.cases ? casesIn(each) : each));
  return all.filter(({ uuid }) => !all.some(({ reimplements }) => reimplements === uuid));
}

/** A range that the data gives as code, such as "x >= 3 && x <= 18", becomes $between. */
function withRanges(expected) {
  return JSON.parse(JSON.stringify(expected), (_, value) => {
    const [, low, high] = /^\w+ >= (\d+) && \w+ <= (\d+)$/.exec(value) ?? [];
    return typeof value === 'string' && low ? { $between: [Number(low), Number(high)] } : value;
  });
}

const reversed = (value) =>
  JSON.parse(JSON.stringify(value), (_, part) =>
    Array.isArray(part) && part.some((item) => typeof item !== 'number') ? part.reverse() : part,
  );

function callsOf({ input, expected }) {
  const operations = input.operations ?? input.commands;
  if (operations?.some((each) => 'expected' in each))
    return operations.map(({ expected: answer, ...rest }) => ({ given: Object.values(rest), answer }));
  // The same call must give the same answer twice.
  if (/^(\w+) == \1$/.test(expected))
    return [
      { given: [], answer: 7, as: 'first' },
      { given: [], answer: 7, equals: { $ref: 'first' } },
    ];
  return [{ given: Object.values(input), answer: withRanges(expected) }];
}

function caseOf(name, each, index) {
  const calls = callsOf(each);
  const last = calls.findLastIndex(({ answer }) => answer !== undefined);
  const anyOrder = IN_ANY_ORDER.includes(name);
  // A function is made by a provided file, and passed on by name.
  const isFunction = (arg) => typeof arg === 'string' && /^\(\w+\) => /.test(arg);
  const steps = calls.flatMap(({ given, answer, as, equals = answer }) => [
    ...given
      .filter(isFunction)
      .map(() => ({ do: 'static', class: 'Functions', method: 'make', as: 'function' })),
    {
      do: 'static',
      class: 'Subject',
      method: 'call',
      args: given.map((arg) => (isFunction(arg) ? { $ref: 'function' } : arg)),
      as,
      expect:
        answer?.error !== undefined
          ? { throws: { message: String(answer.error) } }
          : equals === undefined
            ? undefined
            : {
                equals,
                anyOrder: anyOrder || undefined,
                within: /\d\.\d/.test(JSON.stringify(equals)) ? 0.005 : undefined,
              },
    },
  ]);
  const script = calls.map(({ given, answer }, at) => ({
    given,
    answer: anyOrder ? reversed(answer) : answer,
    error: answer?.error === undefined ? undefined : String(answer.error),
    isLast: at === last,
  }));
  const files = { 'script.json': JSON.stringify(script) };
  return {
    id: `case-${index}`,
    kind: 'calls',
    visibility: 'public',
    description: each.description,
    files,
    steps,
  };
}

function readExercise(file) {
  const quoted = fs
    .readFileSync(file, 'utf8')
    .replace(/"(?:[^"\\]|\\.)*"|(?<![\d.])(-?\d{16,})(?![\d.])/g, (whole, digits) =>
      digits && !Number.isSafeInteger(Number(digits)) ? `{"$integer": "${digits}"}` : whole,
    );
  return JSON.parse(quoted);
}

const [folder] = process.argv.slice(2);
if (folder === undefined) throw new Error('Name the folder that holds the canonical data.');
const names = fs.readdirSync(folder).flatMap((name) => (name.endsWith('.json') ? name.slice(0, -5) : []));
const checks = names
  .filter((name) => !NEEDS_A_PLAY[name])
  .map((id) => ({
    id,
    cases: casesIn(readExercise(path.join(folder, `${id}.json`))).map((each, at) => caseOf(id, each, at)),
  }));

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'fairmark-canonical-'));
const files = {
  'lab/assignment.json': JSON.stringify({
    formatVersion: 2,
    id: 'canonical',
    title: 'Canonical data',
    points: checks.length,
    languages: { typescript: { files: ['src/Subject.ts'] } },
    interface: [
      { name: 'Subject', members: [] },
      { name: 'Functions', members: [] },
    ],
    requirements: [{ id: 'data', text: 'The canonical data.' }],
    rubric: checks.map(({ id }) => ({
      id,
      title: id,
      points: 1,
      requirement: 'data',
      scoring: 'proportional',
    })),
    suites: ['cases.json'],
  }),
  'lab/cases.json': JSON.stringify({ formatVersion: 2, checks }),
  'lab/student-template/typescript/src/Subject.ts': 'export {};',
  'lab/student-template/typescript/src/provided/Functions.ts':
    'export function make() { return (x: unknown) => x; }',
  'class/right/Subject.ts': STAND_IN.replace('SPOILS', 'false'),
  'class/wrong/Subject.ts': STAND_IN.replace('SPOILS', 'true'),
};
for (const [name, text] of Object.entries(files)) {
  fs.mkdirSync(path.dirname(path.join(scratch, name)), { recursive: true });
  fs.writeFileSync(path.join(scratch, name), text);
}
execFileSync(process.execPath, [CLI, 'grade', 'class', '-a', './lab', '--out', 'out'], { cwd: scratch });
const [right, wrong] = JSON.parse(
  fs.readFileSync(path.join(scratch, 'out', 'results.json'), 'utf8'),
).submissions;
fs.rmSync(scratch, { recursive: true });

const unwritten = names.flatMap((name) => {
  const [passing, failing] = [right, wrong].map((result) => result.checks.find(({ id }) => id === name));
  const { expected, observed } = passing?.failures[0]?.evidence ?? {};
  if (NEEDS_A_PLAY[name]) return `${name} needs a play: ${NEEDS_A_PLAY[name]}`;
  if (passing?.verdict !== 'passed')
    return `${name} fails a right answer: expected ${expected}, got ${observed}`;
  return failing?.cases.passed === 0 ? [] : `${name} passes ${failing?.cases.passed} wrong answers`;
});
const count = checks.reduce((sum, { cases }) => sum + cases.length, 0);
console.log(
  [
    ...unwritten,
    `${names.length - unwritten.length} of ${names.length} exercises can be written (${count} cases).`,
  ].join('\n'),
);
