import { sumPoints } from '../model/points';
import type { GradedSubmission } from '../model/results';
import { adjusted } from './adjust';
import { attentionFor } from './attention';

/** Adds up the checks, applies any zero rule, and notes what staff should look at. It starts from the checks alone. */
export function totalled(submission: GradedSubmission): GradedSubmission {
  const earned = sumPoints(submission.checks.map(({ score }) => score));
  const summed = { ...submission, earned, score: earned, adjustments: [] };
  const broken = submission.violations.find(({ waived }) => !waived);
  const ruled = broken ? adjusted(summed, 'rule', broken.message, 0) : summed;
  return { ...ruled, attention: attentionFor(ruled) };
}
