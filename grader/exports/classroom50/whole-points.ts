import { sumPoints } from '../../model/points';

interface Points {
  score: number;
  maxScore: number;
}

/**
 * Classroom 50 takes only integers, and adds up the tests itself. Each check is rounded so that the sums
 * are the nearest integers to the true ones, except that lost points never round to full marks.
 */
export function inWholePoints(checks: readonly Points[]): Points[] {
  const total = (side: keyof Points): number => sumPoints(checks.map((check) => check[side]));
  const most = Math.round(total('maxScore'));
  const maxima = apportion(
    checks.map(({ maxScore }) => maxScore),
    most,
    () => Infinity,
  );
  const earned = Math.min(
    Math.round(total('score')),
    total('score') < total('maxScore') ? Math.max(0, most - 1) : most,
  );
  const scores = apportion(
    checks.map(({ score }) => score),
    earned,
    (index) => maxima[index] ?? 0,
  );
  return checks.map((_, index) => ({ score: scores[index] ?? 0, maxScore: maxima[index] ?? 0 }));
}

/** Integers that add up to `total`, each as near to its share as its cap allows. */
function apportion(shares: readonly number[], total: number, capOf: (index: number) => number): number[] {
  const parts = shares.map((share, index) => ({
    share,
    cap: capOf(index),
    given: Math.min(Math.floor(share), capOf(index)),
  }));
  const owed = (part: (typeof parts)[number]): number => part.share - part.given;
  for (let left = total - sumPoints(parts.map(({ given }) => given)); left !== 0; left -= Math.sign(left)) {
    const step = Math.sign(left);
    const [next] = parts
      .filter(({ given, cap }) => (step > 0 ? given < cap : given > 0))
      .sort((a, b) => step * (owed(b) - owed(a)));
    if (next !== undefined) next.given += step;
  }
  return parts.map(({ given }) => given);
}
