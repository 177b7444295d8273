import type { Results, ScoreChange } from '../model/results';

export interface DescribedChange {
  id: string;
  name?: string;
  before: string;
  after: string;
  /** Undefined where one of the two runs gave no score. */
  difference?: number;
  checks: string[];
}

/** The scores that a regrade moved, with the largest loss first. */
export function describedChanges({ changes = [], submissions }: Results): DescribedChange[] {
  const names = new Map(submissions.map(({ id, name }) => [id, name]));
  const shown = (score: ScoreChange['before']): string => (score === null ? 'no score' : String(score));
  return changes
    .map(({ id, before, after, checks }) => ({
      id,
      name: names.get(id),
      before: shown(before),
      after: shown(after),
      difference: before === null || after === null ? undefined : after - before,
      checks: checks.map((check) => `${check.id} ${check.before} → ${check.after}`),
    }))
    .sort((a, b) => (a.difference ?? 0) - (b.difference ?? 0));
}
