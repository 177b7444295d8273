import { sumPoints } from '../model/points';
import type { GradedSubmission, SubmissionResult } from '../model/results';
import { listed } from '../support/words';
import { adjusted } from './adjust';
import type { Override } from './overrides';

/** A reusable remark with points. They move the manual line that it names, or else the total. */
export interface RubricItem {
  text: string;
  points: number;
  check?: string;
}

/** What markers made of one piece of work. */
export interface HandMarking {
  /** Each counts once, however many lines it is pinned to. */
  items: RubricItem[];
  isFinished: boolean;
}

/** A manual line starts from full marks, and stays within its range. */
export function lineScore(
  { id, maxScore }: { id: string; maxScore: number },
  items: readonly RubricItem[],
): number {
  const own = items.filter(({ check }) => check === id);
  return Math.min(maxScore, Math.max(0, sumPoints([maxScore, ...own.map(({ points }) => points)])));
}

/** Scores for the manual lines that staff have not scored outright, once the marking is finished. */
export function manualScores(
  { checks }: SubmissionResult,
  { items, isFinished }: HandMarking,
  overrides: readonly Override[],
): Override[] {
  const isSet = (id: string): boolean =>
    overrides.some((each) => each.action === 'check' && each.check === id);
  return checks
    .filter(({ id, manual }) => isFinished && manual && !isSet(id))
    .map((line) => {
      const own = items.filter(({ check }) => check === line.id);
      const reasons = own.map(({ text, points }) => `${text} (${points > 0 ? '+' : ''}${points})`);
      return { action: 'check', check: line.id, score: lineScore(line, items), reason: listed(reasons) };
    });
}

/** The items that belong to no manual line. Gains come first, so that the floor of 0 swallows no deduction. */
export function withItems(submission: GradedSubmission, { items }: HandMarking): GradedSubmission {
  const lines = submission.checks.filter(({ manual }) => manual).map(({ id }) => id);
  const isZeroed = submission.violations.some(({ waived }) => !waived);
  return items
    .filter(({ points, check = '' }) => points !== 0 && !lines.includes(check))
    .sort((a, b) => b.points - a.points)
    .reduce(
      (result, { text, points }) => adjusted(result, 'marking', text, isZeroed ? 0 : result.score + points),
      submission,
    );
}
