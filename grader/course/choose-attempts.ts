import type { Attempt } from '../intake/listing';
import { daysLate, instantOf, type Terms } from '../scoring/policy';
import type { NumberedAttempt } from './student-job';

/** The attempts that may count. A time from --times is that of the latest. */
export function chooseAttempts(
  attempts: readonly Attempt[],
  terms: Terms | undefined,
  time: string | undefined,
): NumberedAttempt[] {
  const numbered = attempts.map((attempt, index) => ({
    ...attempt,
    ...(time !== undefined && index === attempts.length - 1 && { submittedAt: time }),
    position: { number: index + 1, of: attempts.length },
  }));
  if (terms?.attempt === 'best') return numbered;
  if (terms?.attempt === 'first') return numbered.slice(0, 1);
  if (terms?.attempt !== 'latest-on-time') return numbered.slice(-1);

  const onTime = numbered.filter(({ submittedAt, markedLate }) =>
    submittedAt === undefined
      ? markedLate !== true
      : daysLate(instantOf(submittedAt, terms.zone), terms) === 0,
  );
  return (onTime.length > 0 ? onTime : numbered).slice(-1);
}
