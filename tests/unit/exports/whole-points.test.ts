import fc from 'fast-check';
import { inWholePoints } from '../../../grader/exports/classroom50/whole-points';
import { sumPoints } from '../../../grader/model/points';

test('whole points stay within each maximum, and near the total', () => {
  const check = fc
    .tuple(fc.nat(2000), fc.nat(2000))
    .map((pair) => ({ score: Math.min(...pair) / 100, maxScore: Math.max(...pair) / 100 }));
  fc.assert(
    fc.property(fc.array(check, { minLength: 1 }), (checks) => {
      const whole = inWholePoints(checks);
      const total = (list: typeof checks, side: 'score' | 'maxScore') =>
        sumPoints(list.map((each) => each[side]));
      for (const { score, maxScore } of whole)
        expect(Number.isInteger(score) && score >= 0 && score <= maxScore).toBe(true);
      expect(total(whole, 'maxScore')).toBe(Math.round(total(checks, 'maxScore')));
      expect(Math.abs(total(whole, 'score') - total(checks, 'score'))).toBeLessThan(1.5);
    }),
    { seed: 50 },
  );
});
