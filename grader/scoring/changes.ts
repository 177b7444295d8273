import type { ScoreChange } from '../model/results';

interface Scored {
  id: string;
  status: string;
  score: number | null;
  checks: readonly { id: string; score: number }[];
}

/** Whose score moved between two runs, and on which checks. New students have not moved. */
export function scoreChanges(before: readonly Scored[], after: readonly Scored[]): ScoreChange[] {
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

function movedChecks(earlier: Scored, later: Scored): ScoreChange['checks'] {
  const scoreIn = ({ checks }: Scored, id: string): number =>
    checks.find((check) => check.id === id)?.score ?? 0;
  const ids = new Set([...later.checks, ...earlier.checks].map(({ id }) => id));
  return [...ids]
    .map((id) => ({ id, before: scoreIn(earlier, id), after: scoreIn(later, id) }))
    .filter(({ before, after }) => before !== after);
}
