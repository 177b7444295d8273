import fs from 'node:fs';
import path from 'node:path';
import { any, asks, CASES, edited, failuresOf, labWith, REFERENCES, WRONG } from '../../support/answers/lab';
import { fairmark } from '../../support/cli';
import { tempFolder, under } from '../../support/folders';
import { describeWithJdk } from '../../support/tools';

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
      expect(graded).toMatchObject({ code: 0 });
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
