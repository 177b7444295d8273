import type { ScoreChange, SubmissionResult } from '../model/results';

/** Whose score moved between two runs, and on which checks. New students have not moved. */
export function scoreChanges(
  before: readonly SubmissionResult[],
  after: readonly SubmissionResult[],
): ScoreChange[] {
  const now = new Map(after.map((submission) => [submission.id, submission]));
  return before.flatMap((earlier) => {
    const later = now.get(earlier.id);
    const checks =
      earlier.status === 'graded' && later?.status === 'graded' ? movedChecks(earlier, later) : [];
    const score = later?.score ?? null;
    return score === earlier.score && checks.length === 0
      ? []
      : [{ id: earlier.id, before: earlier.score, after: score, checks }];
  });
}

function movedChecks(earlier: SubmissionResult, later: SubmissionResult): ScoreChange['checks'] {
  const scoreIn = ({ checks }: SubmissionResult, id: string): number =>
    checks.find((check) => check.id === id)?.score ?? 0;
  const ids = new Set([...later.checks, ...earlier.checks].map(({ id }) => id));
  return [...ids]
    .map((id) => ({ id, before: scoreIn(earlier, id), after: scoreIn(later, id) }))
    .filter(({ before, after }) => before !== after);
}
