import type { CheckResult } from '../../../grader/model/check-result';
import type { GradedSubmission } from '../../../grader/model/results';
import type { FailureVerdict } from '../../../grader/model/verdict';
import { attentionFor } from '../../../grader/scoring/attention';
import { check, failure, graded } from '../../support/publish/sample-results';

const line = (number: number) => ({ file: 'src/Game.ts', line: number, source: '' });
const failing = (id: string, verdict: FailureVerdict, at = 7) =>
  check(id, [failure({ location: line(at), observed: 'Oops' }, { verdict })]);
const waiting = (id: string, ...blockedBy: string[]) =>
  check(id, [], { verdict: 'blocked', score: 0, ...(blockedBy.length > 0 && { blockedBy }) });

/** Ten checks of ten points, of which those not given pass. */
function told(lost: CheckResult[], rest: Partial<GradedSubmission> = {}) {
  const passing = Array.from({ length: 10 - lost.length }, (_, at) => check(`passes-${at}`));
  return attentionFor(graded([...lost, ...passing], rest)).map(
    ({ holdsUpload, message }) => `${holdsUpload ? 'held' : 'listed'}: ${message}`,
  );
}
const several = (count: number, make: (id: string, at: number) => CheckResult) =>
  Array.from({ length: count }, (_, at) => make(`c${at}`, at));

test.each<FailureVerdict>([
  'exception',
  'early-exit',
  'step-limit',
  'memory-limit',
  'compile-error',
  'missing-member',
])('one %s holds the grade once it blocks most points, and says how many', (verdict) => {
  expect(told(several(6, (id) => failing(id, verdict)))).toEqual([
    expect.stringMatching(/^held.* 60 of 100/),
  ]);
  expect(told(several(5, (id) => failing(id, verdict))).join()).not.toContain('held');
});

test('checks that wait for a stopped one, or that could not be judged, count as blocked', () => {
  const lost = [
    failing('a', 'exception'),
    waiting('b', 'a'),
    waiting('c', 'b'),
    ...several(4, (id) => waiting(id)),
  ];
  expect(told(lost)).toEqual(['held: One fault at src/Game.ts:7 blocks 70 of 100 points: Oops']);
});

test('a missing file is named as the cause, rather than the compile errors that follow from it', () => {
  expect(
    told(
      several(10, (id) => failing(id, 'compile-error')),
      { missingFiles: ['Tile.ts'] },
    ),
  ).toEqual(['held: Tile.ts was not handed in, which blocks 100 of 100 points.']);
});

test('a missing file is one cause, both of the code that it held and of the code that imports it', () => {
  const lost = several(8, (id, at) => failing(id, at < 4 ? 'compile-error' : 'missing-member'));
  expect(told(lost, { missingFiles: ['Tile.ts'] })).toEqual([
    'held: Tile.ts was not handed in, which blocks 80 of 100 points.',
  ]);
  expect(told(lost).join()).not.toContain('held');
});

test('many separate faults, or wrong answers, are listed but not held', () => {
  for (const lost of [
    several(8, (id, at) => failing(id, 'exception', at)),
    several(8, (id) => failing(id, 'wrong-answer')),
  ])
    expect(told(lost)).toEqual([
      expect.stringMatching(/^listed: No diagnosis explains the loss of 80 of 100/),
    ]);
});

test('a small loss, and a large one that a diagnosis explains, need nobody', () => {
  expect(told(several(2, (id) => failing(id, 'wrong-answer')))).toEqual([]);
  const lost = [failing('a', 'wrong-answer'), ...several(4, (id) => waiting(id, 'a'))];
  expect(told(lost, { diagnoses: [{ id: 'd', message: 'Why.', checks: ['a'] }] })).toEqual([]);
});

test.each<FailureVerdict>(['unsupported', 'time-limit'])(
  'any point lost to %s holds the grade',
  (verdict) => {
    expect(told([failing('a', verdict)])).toEqual([expect.stringMatching(/^held.* 10 of 100/)]);
  },
);

test('a gap in the sandbox that no failure shows holds any score but full marks', () => {
  const problems: GradedSubmission['problems'] = [
    { kind: 'unsupported', message: 'No Intl.', location: line(1) },
  ];
  expect(told([failing('a', 'wrong-answer')], { problems })).toEqual([
    expect.stringMatching(/^held.*No Intl/),
  ]);
  expect(told([], { problems })).toEqual([]);
});

test('a diagnosis can list a student or hold the grade', () => {
  const diagnoses: GradedSubmission['diagnoses'] = [
    { id: 'a', message: 'Look.', checks: [], attention: 'list' },
    { id: 'b', message: 'Decide.', checks: [], attention: 'hold' },
  ];
  expect(told([], { diagnoses })).toEqual(['listed: Look.', 'held: Decide.']);
});
