import { DateTime } from 'luxon';
import type { GradedSubmission, SubmissionResult } from '../model/results';
import { counted } from '../support/words';
import { adjusted } from './adjust';

export const ATTEMPT_RULES = ['latest', 'first', 'latest-on-time', 'best'] as const;

/** A policy as it applies to one student. Deadlines are the last millisecond that is still in time. */
export interface Terms {
  zone: string;
  due?: number;
  graceMinutes: number;
  late?: { percentPerDay: number; maxDays?: number };
  early?: { by: number; bonusPercent: number };
  excused: boolean;
  attempt: (typeof ATTEMPT_RULES)[number];
}

/** A time without an offset is on the course's clock. */
export function instantOf(submittedAt: string, zone: string): number {
  return DateTime.fromISO(submittedAt, { zone }).toMillis();
}

/** Days follow the course's calendar, so the one on which the clocks change has 23 or 25 hours. */
export function daysLate(instant: number, { due, zone, graceMinutes }: Terms): number {
  if (due === undefined) return 0;
  const deadline = DateTime.fromMillis(due, { zone });
  const isWithin = (days: number): boolean =>
    instant <= deadline.plus({ days }).plus({ minutes: graceMinutes }).toMillis();
  let days = Math.max(0, Math.floor((instant - due - graceMinutes * 60_000) / 86_400_000) - 1);
  while (!isWithin(days)) days++;
  return days;
}

export function underPolicy(
  submission: SubmissionResult,
  terms: Terms,
  markedLate: boolean,
): SubmissionResult {
  if (terms.excused) return { ...submission, excused: true };
  if (submission.status !== 'graded' || (terms.due === undefined && terms.early === undefined))
    return submission;
  if (submission.submittedAt === undefined) {
    const message = `${markedLate ? 'Marked late, but the' : 'The'} time of hand-in is unknown, so the policy was not applied. Give it with --times.`;
    return {
      ...submission,
      attention: [...submission.attention, { kind: 'no-time', message, holdsUpload: false }],
    };
  }

  const instant = instantOf(submission.submittedAt, terms.zone);
  const days = daysLate(instant, terms);
  const when = (millis: number): string =>
    DateTime.fromMillis(millis, { zone: terms.zone, locale: 'en-US' }).toFormat('yyyy-MM-dd HH:mm ZZZZ');
  if (days > 0 && terms.due !== undefined) {
    return penalised(
      submission,
      days,
      terms,
      `${counted(days, 'day')} late (handed in ${when(instant)}, due ${when(terms.due)})`,
    );
  }
  if (terms.early === undefined || instant > terms.early.by) return submission;
  const { bonusPercent, by } = terms.early;
  const description = `Early (handed in ${when(instant)}, by ${when(by)}): ${bonusPercent}% extra`;
  return adjusted(submission, 'early', description, (submission.score * (100 + bonusPercent)) / 100);
}

function penalised(
  submission: GradedSubmission,
  days: number,
  { late }: Terms,
  lateness: string,
): GradedSubmission {
  if (late === undefined) return adjusted(submission, 'late', `${lateness}: no deduction`, submission.score);
  if (late.maxDays !== undefined && days > late.maxDays) {
    return adjusted(submission, 'late', `${lateness}: past the limit of ${counted(late.maxDays, 'day')}`, 0);
  }
  const percent = Math.min(100, Number((days * late.percentPerDay).toFixed(4)));
  return adjusted(
    submission,
    'late',
    `${lateness}: ${percent}% off`,
    (submission.score * (100 - percent)) / 100,
  );
}
