import { DateTime } from 'luxon';
import { roundPoints } from '../model/points';
import type { GradedSubmission, SubmissionResult } from '../model/results';
import { counted, listed } from '../support/words';
import { adjusted } from './adjust';

export const ATTEMPT_RULES = ['latest', 'first', 'latest-on-time', 'best'] as const;

/** What lateness costs. The rates that are given add up. */
export interface LateRule {
  percentPerDay?: number;
  percentPerHour?: number;
  pointsPerDay?: number;
  pointsPerHour?: number;
  maxDays?: number;
}

/** A policy as it applies to one student. Deadlines are the last millisecond that is still in time. */
export interface Terms {
  zone: string;
  due?: number;
  /** Before any extension. */
  classDue?: number;
  graceMinutes: number;
  late?: LateRule;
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

/** The same time of day, so many days later on the course's calendar. */
export function daysAfter(instant: number, days: number, zone: string): number {
  return DateTime.fromMillis(instant, { zone }).plus({ days }).toMillis();
}

export function onCourseClock(instant: number, zone: string): string {
  return DateTime.fromMillis(instant, { zone, locale: 'en-US' }).toFormat('yyyy-MM-dd HH:mm ZZZZ');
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
      attention: [...submission.attention, { kind: 'no-time', message, holdsUpload: markedLate }],
    };
  }

  const instant = instantOf(submission.submittedAt, terms.zone);
  const when = (millis: number): string => onCourseClock(millis, terms.zone);
  if (terms.due !== undefined && daysLate(instant, terms) > 0) {
    const hours = Math.ceil((instant - terms.due - terms.graceMinutes * 60_000) / 3_600_000);
    const times = `handed in ${when(instant)}, due ${when(terms.due)}`;
    return penalised(submission, { days: daysLate(instant, terms), hours }, terms.late ?? {}, times);
  }
  if (terms.early === undefined || instant > terms.early.by) return submission;
  const { bonusPercent, by } = terms.early;
  const description = `Early (handed in ${when(instant)}, by ${when(by)}): ${bonusPercent}% extra`;
  return adjusted(submission, 'early', description, (submission.score * (100 + bonusPercent)) / 100);
}

function penalised(
  submission: GradedSubmission,
  { days, hours }: { days: number; hours: number },
  rule: LateRule,
  times: string,
): GradedSubmission {
  const { percentPerDay = 0, percentPerHour = 0, pointsPerDay = 0, pointsPerHour = 0, maxDays } = rule;
  const isHourly = percentPerHour + pointsPerHour > 0;
  const lateness = `${isHourly ? counted(hours, 'hour') : counted(days, 'day')} late (${times})`;
  if (maxDays !== undefined && days > maxDays) {
    return adjusted(submission, 'late', `${lateness}: past the limit of ${counted(maxDays, 'day')}`, 0);
  }
  const percent = Math.min(100, Number((days * percentPerDay + hours * percentPerHour).toFixed(4)));
  const points = roundPoints(days * pointsPerDay + hours * pointsPerHour);
  const costs = [percent > 0 ? `${percent}%` : [], points > 0 ? counted(points, 'point') : []].flat();
  const description = `${lateness}: ${costs.length > 0 ? `${listed(costs)} off` : 'no deduction'}`;
  return adjusted(submission, 'late', description, (submission.score * (100 - percent)) / 100 - points);
}
