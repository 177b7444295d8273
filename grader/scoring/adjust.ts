import { roundPoints, sumPoints } from '../model/points';
import type { Adjustment, GradedSubmission } from '../model/results';

/** Moves the score to `score`, never below 0, and records by how much and why. */
export function adjusted(
  submission: GradedSubmission,
  kind: Adjustment['kind'],
  description: string,
  score: number,
): GradedSubmission {
  const target = Math.max(0, roundPoints(score));
  const points = sumPoints([target, -submission.score]);
  return {
    ...submission,
    score: target,
    adjustments: [...submission.adjustments, { kind, description, points }],
  };
}
