import type { Attention, SubmissionResult } from '../model/results';
import { groupBy } from '../support/group-by';

export type ConcernKind = Attention['kind'] | Exclude<SubmissionResult['status'], 'graded'>;

export interface Concern {
  kind: ConcernKind;
  submission: SubmissionResult;
  message: string;
  holdsUpload: boolean;
}

/** Students who need a look for the very same reason. */
export interface SharedConcern {
  message: string;
  holdsUpload: boolean;
  submissions: SubmissionResult[];
}

export interface ConcernGroup {
  title: string;
  count: number;
  concerns: SharedConcern[];
}

// The most pressing first.
export const CONCERN_TITLES: Record<ConcernKind, string> = {
  'grader-error': 'Grader error',
  'needs-review': 'Needs review',
  disagreement: 'Staff disagree',
  stale: 'Decision out of date',
  'zero-rule': 'Zero rule',
  'compile-error': 'Does not compile',
  'one-cause': 'One cause blocks most points',
  unsupported: 'Unsupported feature',
  'hard-coded': 'Hard-coded answers',
  unexplained: 'Large loss with no diagnosis',
  'time-limit': 'Ran out of time',
  'no-student': 'Not on the roster',
  replaced: 'Replaces other work',
  other: 'Worth a look',
  manual: 'To score by hand',
  'no-time': 'No submission time',
  missing: 'Missing',
};

/** Every reason for staff to look at a submission. */
export function concernsOf(submission: SubmissionResult): Concern[] {
  const concerns = submission.attention.map((attention): Concern => ({ ...attention, submission }));
  if (submission.status === 'graded' || (submission.status === 'missing' && submission.excused))
    return concerns;
  const { status, reason } = submission;
  const others = concerns.filter(({ message }) => message !== reason);
  return [{ kind: status, submission, message: reason, holdsUpload: false }, ...others];
}

export function concernGroups(submissions: readonly SubmissionResult[]): ConcernGroup[] {
  const all = submissions.flatMap(concernsOf);
  return Object.entries(CONCERN_TITLES).flatMap(([kind, title]) => {
    const concerns = all.filter((concern) => concern.kind === kind);
    return concerns.length > 0 ? [{ title, count: concerns.length, concerns: shared(concerns) }] : [];
  });
}

function shared(concerns: readonly Concern[]): SharedConcern[] {
  const byReason = groupBy(concerns, ({ holdsUpload, message }) => `${holdsUpload} ${message}`);
  return [...byReason.values()].flatMap((same) =>
    same[0] ? [{ ...same[0], submissions: same.map(({ submission }) => submission) }] : [],
  );
}

/** What the checks earned, for a submission whose score a rule has set to zero. */
export function scoreWithoutRule(submission: SubmissionResult): number | undefined {
  return submission.status === 'graded' && submission.violations.some(({ waived }) => !waived)
    ? submission.earned
    : undefined;
}

/** How to release held grades, if there are any that confirming would release. A manual line needs a score. */
export function releaseAdvice(submissions: readonly SubmissionResult[]): string[] {
  const isHeld = submissions.some(({ attention }) =>
    attention.some((each) => each.holdsUpload && each.kind !== 'manual' && each.kind !== 'disagreement'),
  );
  return isHeld
    ? ["To release held grades, grade again with --confirm and the students' ids, or with --confirm alone."]
    : [];
}
