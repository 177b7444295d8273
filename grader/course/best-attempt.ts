import type { Attention, SubmissionResult } from '../model/results';

/**
 * The attempt with the highest score, and of equals the latest. One that could not be graded may be the
 * true best: after a grader error there is no grade, and staff are told of one that needs review.
 */
export function bestAttempt<T extends { final: SubmissionResult }>(attempts: readonly T[]): T | undefined {
  const failed = attempts.find(({ final }) => final.status === 'grader-error');
  const best = failed ?? attempts.toSorted((a, b) => (a.final.score ?? -1) - (b.final.score ?? -1)).at(-1);
  if (best?.final.status !== 'graded') return best;

  const unscored = attempts.flatMap(({ final }): Attention[] => {
    if (final.status === 'graded') return [];
    const message = `Attempt ${final.attempt?.number} could not be graded, and may be better: ${final.reason}`;
    return [{ kind: 'other', message, holdsUpload: false }];
  });
  return { ...best, final: { ...best.final, attention: [...best.final.attention, ...unscored] } };
}
