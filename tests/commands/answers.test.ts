import fs from 'node:fs';
import path from 'node:path';
import { any, asks, DIGITS, edited, labWith, REFERENCES } from '../support/answers/lab';
import { fairmark, ROOT, run } from '../support/cli';
import { readTree, tempFolder, under, writeTree } from '../support/folders';
import { describeWithJdk } from '../support/tools';

const CASES = {
  largest: asks('largest', [DIGITS]),
  root: asks('root', [any({ integer: [-3, 3] })]),
  tenth: asks('tenth', [any({ number: [0, 9] })]),
  sort: asks('sort', [DIGITS]),
  greet: asks(
    'greet',
    [any({ text: 'ab', length: [1, 4] })],
    { reference: true, ignoreCase: true },
    { count: 3 },
  ),
  prices: asks('prices', [[5, 250]]),
  evens: asks('evens', [[2, 3, 4]], { reference: true, anyOrder: true }),
  spin: asks('spin', [2_500_000], { equals: 2_500_000 }),
  twice: asks('twice', [5000], { reference: true, maxSteps: { timesReference: 5 } }),
  kind: asks('kind', [2], { equals: 'real' }),
  typed: { kind: 'generated', play: 'typed', count: 3 },
  names: { kind: 'members', class: 'Lab' },
  sum: {
    kind: 'program',
    main: 'Lab',
    args: ['sum'],
    stdin: [any({ list: { integer: [0, 99] }, counted: true })],
    count: 5,
    expect: 'reference',
  },
};

const PLAYS = {
  'plays/index.ts': `import { likeReference } from 'fairmark/author';
export const plays = {
  typed: likeReference({
    inputs: (draws) => draws.list(1, 9, () => draws.integer(1, 9)),
    script: (numbers) => ({ main: 'Lab', args: ['sum'], stdin: [numbers.length, ...numbers] }),
  }),
};`,
};

const RIGHT_IN_ITS_OWN_WAY = {
  'this.secretCents = cents': 'this.held = cents + 1',
  'this.secretCents': 'this.held - 1',
  secretCents: 'held',
  Negative: 'BelowZero',
  'below zero': 'No root',
  'n / 10': 'n * 0.1',
  Hello: 'HELLO',
  'return all.filter': 'return [...all].reverse().filter',
  'public static String kind': 'static String kind(int n) { return "whole"; } public static String kind',
};

const WRONG = {
  'at = 0; at < all.length': 'at = 1; at < all.length',
  'n < 0': 'n < -1',
  'n / 10': 'n / 10.001',
  'all.sort((a, b) => a - b)': '[...all].sort()',
  'Arrays.sort(all)': 'Arrays.sort(all.clone())',
  Hello: 'Bye',
  'return this.secretCents': 'return this.secretCents % 100',
  '% 2': '% 4',
  'return 2 * n': 'return n + Lab.spin(n)',
  kind: 'Kind',
  'sum + each': 'each',
  'sum += in': 'sum = in',
};

const failuresOf = ({ checks }) =>
  Object.fromEntries(checks.flatMap(({ id, failures }) => failures.map((each) => [id, each])));

for (const [language, describeIt] of [
  ['typescript', describe],
  ['java', describeWithJdk()],
] as const) {
  describeIt(`the reference's answers in ${language}`, () => {
    test('accept a solution of another design, and catch each slip at its simplest', async () => {
      const submissions = tempFolder({
        ...under('right', edited(language, RIGHT_IN_ITS_OWN_WAY)),
        ...under('wrong', edited(language, WRONG)),
      });
      const [lab, out] = [
        labWith(CASES, { ...REFERENCES, ...PLAYS }, { plays: 'plays/index.ts' }),
        tempFolder(),
      ];
      const graded = await fairmark([
        'grade',
        submissions,
        '-a',
        lab,
        '--out',
        out,
        '--seed',
        's',
        '--jobs',
        '1',
      ]);
      expect(graded).toMatchObject({ code: 0, stderr: '' });
      const [right, wrong] = JSON.parse(fs.readFileSync(path.join(out, 'results.json'), 'utf8')).submissions;
      expect(failuresOf(right)).toEqual({});
      expect(right.score).toBe(13);

      const failures = failuresOf(wrong);
      expect(Object.keys(CASES).filter((id) => !(id in failures))).toEqual(['spin', 'kind']);
      expect(failures.largest.evidence).toMatchObject({
        steps: ['Lab.largest([0])'],
        expected: '0',
        observed: '-1',
      });
      expect(failures.root.evidence.expected).toMatch(/^it to throw (RangeError|IllegalArgumentException)$/);
      expect(failures.typed.evidence).toMatchObject({ expected: '"Sum: 2"', observed: '"Sum: 1"' });
      expect(failures.sort.evidence.steps).toEqual(['Lab.sort([1, 0])']);
    });
  });
}

test("a student's copy fails, shrinks and replays on recorded answers, with no reference and no hidden case", async () => {
  const hidden = asks('largest', [[0]], 'reference', { visibility: 'hidden' });
  const lab = labWith({ largest: [CASES.largest, hidden], spin: CASES.spin, names: CASES.names }, REFERENCES);
  const cwd = tempFolder();
  expect(await fairmark(['init', lab, cwd, '--language', 'typescript'])).toMatchObject({
    code: 0,
    stderr: '',
  });
  const given = Object.values(readTree(path.join(cwd, '.fairmark', 'assignment'))).join('\n');
  expect(given).not.toMatch(/secretCents|Math\.max|"args":\[\[0\]\]/);

  const wrong = edited('typescript', WRONG);
  const out = tempFolder();
  await fairmark([
    'grade',
    tempFolder(under('wrong', wrong)),
    '-a',
    lab,
    '--out',
    out,
    '--seed',
    's',
    '--jobs',
    '1',
  ]);
  const [graded] = JSON.parse(fs.readFileSync(path.join(out, 'results.json'), 'utf8')).submissions;
  const { evidence, replay } = graded.checks[0].failures.find((failure) => !failure.hidden);
  expect(evidence.steps).toEqual(['Lab.largest([1])']);

  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(cwd, 'node_modules'), 'junction');
  writeTree(cwd, wrong);
  const check = async (...args: string[]) => {
    const command = ['.fairmark/fairmark.js', 'check', '--format', 'json', ...args];
    return failuresOf(JSON.parse((await run(process.execPath, command, { cwd })).stdout).submissions[0]);
  };
  const own = await check();
  expect(Object.keys(own)).toEqual(['largest', 'names']);
  expect(own.largest.evidence.steps[0]).toMatch(/^Lab\.largest\(\[\d+\]\)$/);
  expect((await check(...replay)).largest.evidence).toEqual(evidence);
});

test.each([
  ['return Math.random()', /does not always do the same/],
  ['return (undefined as any).length', /gives TypeError.* at src\/Lab\.ts:\d+/],
  ['for (;;) {}', /gives no answer after/],
])('a reference with `%s` is the author’s error', async (body, cause) => {
  const reference = under('reference/typescript', edited('typescript', { 'return 2 * n': body }));
  const lab = labWith({ twice: asks('twice', [any({ integer: [1, 9] })]) }, reference, {
    limits: { steps: 10_000 },
  });
  const { code, stderr } = await fairmark(['check', tempFolder(edited('typescript', {})), '-a', lab]);
  expect(stderr).toMatch(
    /cases\.json: \$\.checks\[0\]\.cases\[0\] has no answer: the TypeScript reference, given \[\[\d\]\]/,
  );
  expect(stderr).toMatch(cause);
  expect(code).toBe(2);
});
