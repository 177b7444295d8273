import type { Results, ScoreChange, SubmissionResult } from '../model/results';

export interface DescribedChange {
  id: string;
  name?: string;
  before: string;
  after: string;
  /** Undefined where one of the two runs gave no score. */
  difference?: number;
  /** The checks that moved or, if none did, what else bears on the score now. */
  why: string;
}

/** The scores that a regrade moved, with the largest loss first. */
export function describedChanges({ changes = [], submissions }: Results): DescribedChange[] {
  const byId = new Map(submissions.map((submission) => [submission.id, submission]));
  const shown = (score: ScoreChange['before']): string => (score === null ? 'no score' : String(score));
  return changes
    .map(({ id, before, after, checks }) => ({
      id,
      name: byId.get(id)?.name,
      before: shown(before),
      after: shown(after),
      difference: before === null || after === null ? undefined : after - before,
      why:
        checks.map((check) => `${check.id} ${check.before} → ${check.after}`).join(', ') ||
        standing(byId.get(id)),
    }))
    .sort((a, b) => (a.difference ?? 0) - (b.difference ?? 0));
}

function standing(submission: SubmissionResult | undefined): string {
  if (submission === undefined) return 'No longer in the class.';
  if (submission.status !== 'graded') return submission.reason;
  return submission.adjustments.map(({ description }) => description).join(' ');
}
