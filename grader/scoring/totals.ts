import { sumPoints } from '../model/points';
import type { GradedSubmission } from '../model/results';
import { adjusted } from './adjust';
import { attentionFor } from './attention';

/** Adds up the checks, applies any zero rule, and notes what staff should look at. */
export function totalled(submission: GradedSubmission): GradedSubmission {
  const earned = sumPoints(submission.checks.map(({ score }) => score));
  const summed = { ...submission, earned, score: earned, adjustments: [] };
  const broken = submission.violations.find(({ waived }) => !waived);
  const ruled = broken ? adjusted(summed, 'rule', broken.message, 0) : summed;
  // It was found in the code, so it cannot be worked out again from the checks.
  const hardCoded = submission.attention.filter(({ kind }) => kind === 'hard-coded');
  return { ...ruled, attention: [...attentionFor(ruled), ...hardCoded] };
}
