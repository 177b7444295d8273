import { needsFixing } from '../model/check-result';
import { roundPoints } from '../model/points';
import type { GradedSubmission, SubmissionResult } from '../model/results';

export interface ScoreSummary {
  mean: number;
  median: number;
  lowest: number;
  highest: number;
}

export interface CheckTally {
  id: string;
  title: string;
  maxScore: number;
  advisory: boolean;
  passed: number;
  blocked: number;
  failed: number;
}

export function gradedOf(submissions: readonly SubmissionResult[]): GradedSubmission[] {
  return submissions.filter((submission) => submission.status === 'graded');
}

export function scoreSummary(graded: readonly GradedSubmission[]): ScoreSummary | undefined {
  const scores = graded.map(({ score }) => score).sort((a, b) => a - b);
  if (scores.length === 0) return undefined;
  const at = (index: number): number => scores.at(index) ?? 0;
  const middle = (scores.length - 1) / 2;
  return {
    mean: roundPoints(scores.reduce((total, score) => total + score, 0) / scores.length),
    median: roundPoints((at(Math.floor(middle)) + at(Math.ceil(middle))) / 2),
    lowest: at(0),
    highest: at(-1),
  };
}

/** Students in each tenth of the points. The last tenth also holds full marks and bonuses. */
export function distribution(graded: readonly GradedSubmission[], maxScore: number): number[] {
  const tenths = graded.map(({ score }) =>
    maxScore > 0 ? Math.min(9, Math.max(0, Math.floor((score * 10) / maxScore + 1e-9))) : 9,
  );
  return Array.from({ length: 10 }, (_, tenth) => tenths.filter((each) => each === tenth).length);
}

/** In the order of the rubric. A check that did not run counts nowhere. */
export function checkTallies(graded: readonly GradedSubmission[]): CheckTally[] {
  const tallies = new Map<string, CheckTally>();
  for (const check of graded.flatMap(({ checks }) => checks)) {
    const { id, title, maxScore, verdict, advisory = false } = check;
    const tally = tallies.get(id) ?? { id, title, maxScore, advisory, passed: 0, blocked: 0, failed: 0 };
    tallies.set(id, tally);
    if (verdict === 'passed') tally.passed += 1;
    else if (verdict === 'blocked') tally.blocked += 1;
    else if (needsFixing(check) || check.failures.length > 0) tally.failed += 1;
  }
  return [...tallies.values()];
}
