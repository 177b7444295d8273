import { sizesOf, stepsAt } from '../../../grader/assignment/growth';
import { loadAssignment } from '../../../grader/assignment/load';
import { measuresWork } from '../../../grader/assignment/questions';
import { allowedWork } from '../../../grader/judge/cases/growth';
import { asks, labWith } from '../../support/answers/lab';

const ORDERS = [(n: number) => Math.log2(n), (n: number) => n, (n: number) => n * n];
const workOf = (order: (n: number) => number, factor: number, overhead: number): [number, number, number] => {
  const [tiny, small, large] = sizesOf({}).map((n) => overhead + factor * order(n));
  return [tiny, small, large];
};

test('only the order of growth decides, whatever a call or a turn costs', () => {
  for (const overhead of [0, 135, 5000]) {
    for (const factor of [1, 3, 50]) {
      const verdicts = ORDERS.map((reference) =>
        ORDERS.map((order) => {
          const work = workOf(order, factor, overhead);
          return work[2] <= allowedWork(work, workOf(reference, 2, 135), sizesOf({}));
        }),
      );
      expect(verdicts).toEqual([
        [true, false, false],
        [true, true, false],
        [true, true, true],
      ]);
    }
  }
});

test('a binary search that prints each turn passes against a reference that was lucky', () => {
  const sizes = sizesOf({ size: 1000 });
  expect(allowedWork([370, 577], [140, 140, 140], sizes)).toBeGreaterThan(1217);
  expect(allowedWork([135, 146], [140, 140, 140], sizes)).toBeLessThan(899);
});

test('the cases that jest cannot judge in full are those that count steps', () => {
  const cases = [
    asks('f', ['$n'], 'reference', { kind: 'growth' }),
    asks('f', [], { maxSteps: 9 }),
    asks('f', []),
  ];
  expect(cases.map(measuresWork)).toEqual([true, true, false]);
});

test('words for sizes become numbers and lists', () => {
  const step = { do: 'new', class: 'Lab', times: '$n', args: ['$n/3', '$descending', '$5'] };
  expect(stepsAt([step], 4)).toEqual([{ ...step, times: 4, args: [2, [4, 3, 2, 1], '$5'] }]);
});

test.each([
  [['$asending'], 'Did you mean "$ascending"?'],
  [[1], 'has nothing that grows'],
  [['$n', { $ref: 'b' }], 'steps[0].args[1] names the unknown result "b"'],
])('a growth case with the arguments %j is refused', (args, message) => {
  const lab = labWith({ speed: asks('find', args, 'reference', { kind: 'growth' }) }, {});
  expect(() => loadAssignment(lab)).toThrow(message);
});
