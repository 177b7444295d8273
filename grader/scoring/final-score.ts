import type { SubmissionResult } from '../model/results';
import { adjusted } from './adjust';
import { withFinalWord, withJudgedChecks, type Override } from './overrides';
import { underPolicy, type Terms } from './policy';
import { manualScores, withItems, type HandMarking } from './rubric-items';

/** All that bears on one student's score besides their code. */
export interface Rulings {
  overrides: Override[];
  marking?: HandMarking;
  terms?: Terms;
  /** A released score that a regrade may not lower. */
  floor?: number;
}

/** In order: checks and waivers, the zero rule, rubric items, the policy, repairs, a total by staff, and the floor. */
export function finalScore(
  graded: SubmissionResult,
  { overrides, marking = { items: [], isFinished: false }, terms, floor }: Rulings,
  markedLate = false,
): SubmissionResult {
  const judged =
    graded.status === 'graded'
      ? withItems(
          withJudgedChecks(graded, [...overrides, ...manualScores(graded, marking, overrides)]),
          marking,
        )
      : withUnusedScores(graded, overrides);
  const result = withFinalWord(terms ? underPolicy(judged, terms, markedLate) : judged, overrides);
  const isSetByStaff = overrides.some(({ action }) => action === 'total');
  if (result.status !== 'graded' || floor === undefined || result.score >= floor || isSetByStaff)
    return result;
  return adjusted(result, 'keep-higher', `The earlier score of ${floor} stands`, floor);
}

function withUnusedScores(submission: SubmissionResult, overrides: readonly Override[]): SubmissionResult {
  if (!overrides.some(({ action }) => action === 'check')) return submission;
  const message =
    'Its overrides of single checks wait until the work can be run. To grade it by hand, set a total.';
  return {
    ...submission,
    attention: [...submission.attention, { kind: 'other', message, holdsUpload: false }],
  };
}
