import { expects, fakeRuntime, judged, resultOf, Stop, type Lab } from './fake-runtime';

const doubling = (n: number, rest: object = {}) => expects('double', [n], { equals: n * 2 }, rest);
const hidden = { visibility: 'hidden' };
const labOf = (checks: Lab['checks'], diagnoses?: object[]): Lab => ({
  checks,
  members: { double: 1 },
  diagnoses,
});
/** A Lab that doubles rightly, but for what `slip` makes of some numbers. */
const doubler = (slip: (n: number) => number | undefined = () => undefined) =>
  class {
    static double(n: number) {
      return slip(n) ?? n * 2;
    }
  };
const wrongFrom = (limit: number) => doubler((n) => (n >= limit ? -1 : undefined));
const stopping = (verdict: Stop['verdict'], when = (n: number) => n >= 0) =>
  doubler((n) => {
    if (when(n)) throw new Stop(verdict);
    return undefined;
  });

test('a check is all or nothing, unless it is proportional, where groups pass together and weights count', async () => {
  const cases = [
    doubling(1, { weight: 2 }),
    doubling(2, { group: 'g' }),
    doubling(9, { group: 'g' }),
    doubling(3),
  ];
  const lab = labOf({ whole: { points: 8, cases }, shares: { points: 8, scoring: 'proportional', cases } });
  expect((await judged(lab, wrongFrom(9))).checks.map(({ score }) => score)).toEqual([0, 6]);
  expect((await judged(lab, doubler())).score).toBe(16);
});

test('a check waits for its prerequisites, and none of its cases runs', async () => {
  const lab = labOf({
    later: { points: 1, requires: ['first'], cases: [doubling(1)] },
    first: { points: 1, cases: [doubling(9)] },
  });
  const runtime = fakeRuntime({ Lab: wrongFrom(9) });
  expect((await resultOf(lab, runtime)).checks[0]).toMatchObject({
    verdict: 'blocked',
    blockedBy: ['first'],
    score: 0,
  });
  expect(runtime.sessions).toHaveLength(1);
});

test('the public scope runs no hidden case, and says how many points they decide', async () => {
  const lab = labOf({ a: { points: 4, scoring: 'proportional', cases: [doubling(1), doubling(9, hidden)] } });
  expect(await judged(lab, wrongFrom(9), { scope: 'public' })).toMatchObject({
    score: 4,
    undecidedPoints: 2,
  });
  expect(await judged(lab, wrongFrom(9))).toMatchObject({ score: 2, undecidedPoints: 0 });
});

test('a check stops after three cases have met a limit, and the next check still earns its points', async () => {
  const lab = labOf({
    hangs: { points: 5, scoring: 'proportional', cases: [1, 2, 3, 4, 5].map((n) => doubling(n)) },
    works: { points: 5, cases: [doubling(-1)] },
  });
  const { checks, score } = await judged(lab, stopping('step-limit'));
  expect(checks[0].cases).toEqual({ passed: 0, failed: 3, notRun: 2 });
  expect(score).toBe(5);
});

test('a hog is spared the cases that can earn nothing more, and keeps every point that it can', async () => {
  const cases = [doubling(1, { group: 'g' }), doubling(2, { group: 'g' }), doubling(-1)];
  const lab = labOf(
    Object.fromEntries([...'abcdefgh'].map((id) => [id, { points: 2, scoring: 'proportional', cases }])),
  );
  const { checks, score } = await judged(lab, stopping('memory-limit'));
  expect(checks.map((check) => check.cases.failed)).toEqual([2, 2, 2, 1, 1, 1, 1, 1]);
  expect(score).toBe(8);
});

test('a misnamed method loses only the naming points', async () => {
  const lab = labOf({
    works: { points: 9, cases: [doubling(4)] },
    names: { points: 1, cases: [{ kind: 'members', class: 'Lab', visibility: 'public' }] },
  });
  const misnamed = class {
    static Double(n: number) {
      return n * 2;
    }
  };
  expect((await judged(lab, misnamed)).checks.map(({ score }) => score)).toEqual([9, 0]);
});

test("an error of the runtime is the grader's, and never a zero", async () => {
  const runtime = { ...fakeRuntime({}), compile: () => Promise.reject(new Error('The compiler died.')) };
  expect(await resultOf(labOf({ a: { points: 1, cases: [doubling(1)] } }), runtime)).toMatchObject({
    status: 'grader-error',
    score: null,
  });
});

describe('hints', () => {
  const hintOn = async (Lab, line: object = {}) =>
    (await judged(labOf({ a: { points: 1, hint: 'Add it to itself.', cases: [doubling(1)], ...line } }), Lab))
      .checks[0].failures[0].hint;

  test('stand beside a wrong answer, and not beside a crash or a hang', async () => {
    expect(await hintOn(wrongFrom(0))).toBe('Add it to itself.');
    expect(await hintOn(stopping('exception'))).toBeUndefined();
    expect(await hintOn(stopping('step-limit'))).toBeUndefined();
  });

  test('follow hintWhen where it is given', async () => {
    expect(await hintOn(stopping('exception'), { hintWhen: ['exception'] })).toBeDefined();
    expect(await hintOn(wrongFrom(0), { hintWhen: ['exception'] })).toBeUndefined();
  });
});

describe('diagnoses', () => {
  const gives = (n: number, equals: number) => ({
    kind: 'calls',
    steps: expects('double', [n], { equals }).steps,
  });
  const lab = labOf({ a: { points: 1, cases: [doubling(3)] } }, [
    { id: 'too-large', message: 'Too large.', checks: ['a'], any: [gives(3, 9), gives(3, 7)] },
    { id: 'squares', message: 'It squares.', checks: ['a'], all: [gives(5, 25)], supersedes: ['too-large'] },
    {
      id: 'never-right',
      message: 'Never right.',
      checks: ['a'],
      all: [{ ...gives(1, 2), steps: expects('double', [1], { notEquals: 2, mayThrow: true }).steps }],
      none: [gives(3, 9), gives(3, 7)],
    },
  ]);
  const idsFor = async (Lab) => (await judged(lab, Lab)).diagnoses.map(({ id }) => id);

  test('go by behaviour, and the more exact one silences the other', async () => {
    expect(await idsFor(doubler((n) => n * n))).toEqual(['squares']);
    expect(await idsFor(doubler((n) => n * 2 + 1))).toEqual(['too-large']);
    expect(await idsFor(doubler())).toEqual([]);
  });

  test('are not made of a check that could not run', async () => {
    expect(await idsFor(wrongFrom(0))).toEqual(['never-right']);
    expect(await idsFor(doubler((n) => (n === 3 ? stopping('compile-error').double(n) : -1)))).toEqual([]);
  });
});

test('a gap in the sandbox holds the grade, even where the case took it for something else', async () => {
  const lab = labOf({
    lenient: { points: 1, cases: [expects('double', [7], { ends: 'unsupported' })] },
    other: {
      points: 9,
      scoring: 'proportional',
      cases: [...[1, 2, 3, 4, 5].map((n) => doubling(n)), doubling(9)],
    },
  });
  const Lab = doubler((n) => (n === 7 ? stopping('unsupported').double(n) : n === 9 ? 0 : undefined));
  expect((await judged(lab, Lab)).attention).toMatchObject([{ kind: 'unsupported', holdsUpload: true }]);
});

describe('hard-coded answers', () => {
  const lab = labOf({
    a: { points: 3, scoring: 'proportional', cases: [doubling(12), doubling(7), doubling(40, hidden)] },
  });
  const kindsFor = async (Lab, source: string) =>
    (await judged(lab, Lab, { source })).attention.map(({ kind }) => kind);
  const table = 'export class Lab {\n if (n === 12) return 24;\n if (n === 7)\n return 14;\n}';

  test('are listed when the unseen cases fail', async () => {
    expect(await kindsFor(wrongFrom(40), table)).toContain('hard-coded');
    expect(await kindsFor(doubler(), table)).toEqual([]);
  });

  test('are not seen in comments, or in calls that try the code out', async () => {
    const source =
      'export class Lab {}\n// 12 gives 24, and 7 gives 14\nLab.double(12) === 24;\nLab.double(7) === 14;';
    expect(await kindsFor(wrongFrom(40), source)).not.toContain('hard-coded');
  });
});
