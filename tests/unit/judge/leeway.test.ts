import { recordCalls } from '../../../grader/judge/answers/record-calls';
import { shortfallOf } from '../../../grader/judge/cases/expectation';
import { withFurtherMisses } from '../../../grader/judge/cases/generated';
import { askedFor, revealed } from '../../../grader/judge/cases/reveal';
import { isSame } from '../../../grader/judge/compare/values';
import { wrong } from '../../../grader/judge/outcome';
import { slipFinder } from '../../../grader/judge/slips/miss';
import { fitsOfText } from '../../../grader/judge/slips/text';
import { asks } from '../../support/answers/lab';

const named = new Map();
const answerOf = (value) => ({ kind: 'value', value });
const giving = (value) => ({ run: async (requests) => requests.map(() => answerOf(value)) });

test.each([
  [39, 38.99999999999999, undefined],
  [39, 39.001, '39'],
  [999_999_999, 999_999_998, '999999999'],
  [2 ** 52, 2 ** 52 + 1, String(2 ** 52)],
])('where the reference gives %p, %p falls short of %p', async (right, got, expected) => {
  const context = { open: async () => giving(right), subject: { outline: { classes: [] } } };
  const { script } = await recordCalls(asks('mean', [[1, 2]]), { context, shownBy: () => undefined });
  const shortfall = shortfallOf(script.steps[0].expect, answerOf(got), { language: 'java', named });
  expect(shortfall?.expected).toBe(expected);
});

test.each([
  ['getX', 3, true],
  ['getX', 4, false],
  ['x', 3, false],
])('a field of another name is read by %s, which gives %p: %p', async (name, held, fits) => {
  const point = { tag: 'object', handle: 0, className: 'Point', text: null, properties: [['myX', 3]] };
  const members = [{ name, kind: 'method', parameters: [] }];
  const subject = { outline: { classes: [{ name: 'Point', members }] } };
  const { value } = await revealed(answerOf(point), askedFor([{ x: 3 }]), giving(held), subject);
  expect(isSame(value, { x: 3 }, { named })).toBe(fits);
});

test.each([
  ['off-by-one', [['0', '1']], ['7', '8']],
  [
    undefined,
    [
      ['1', '0'],
      ['6', '5'],
    ],
    ['9', '2'],
  ],
])('the slip is %s when a further drawn input is heard', async (slip, seen, further) => {
  const missOf = ([wanted, got]) => ({ source: 'sum', fits: fitsOfText(wanted, got, []) });
  const failing = (pairs) => wrong({ steps: [], expected: '', observed: '' }, { misses: pairs.map(missOf) });
  const runner = { judge: (_seed, judge) => judge() };
  const untried = [{ judge: () => failing([further]) }];
  const { misses } = await withFurtherMisses(failing(seen), untried, runner, '');
  expect(slipFinder(misses)(misses[0])).toBe(slip);
});
