import type { SubmissionResult } from '../../model/results';
import { daysAfter, daysLate, instantOf, type Terms } from '../../scoring/policy';
import type { ExtraTime } from './term-policy';

/** One assignment of one student. */
export interface Deadline {
  terms?: Terms;
  resultUnder(terms?: Terms): SubmissionResult;
  /** When each attempt came in, where that is known. */
  times: string[];
}

export interface Spent {
  result: SubmissionResult;
  slipDays: number;
}

/** Standing extra time counts from the class's deadline, so an extension that gives more is not added to it. */
export function withExtraTime(terms: Terms | undefined, grants: readonly ExtraTime[]): Terms | undefined {
  if (terms?.due === undefined) return terms;
  const { due, classDue = due, zone } = terms;
  const later = grants.map(({ days, hours }) => daysAfter(classDue, days, zone) + hours * 3_600_000);
  return { ...terms, due: Math.max(due, ...later) };
}

/** Spends in order of deadlines, on each assignment the fewest days that give the best score that they can buy. */
export function spendSlipDays<D extends Deadline>(deadlines: readonly D[], allowed: number): Map<D, Spent> {
  const dueOf = ({ terms }: Deadline): number => terms?.due ?? Number.MAX_SAFE_INTEGER;
  let left = allowed;
  return new Map(
    deadlines
      .toSorted((a, b) => dueOf(a) - dueOf(b))
      .map((deadline) => {
        const spent = bestUse(deadline, left);
        left -= spent.slipDays;
        return [deadline, spent];
      }),
  );
}

function bestUse(deadline: Deadline, left: number): Spent {
  const { terms } = deadline;
  let best: Spent = { result: deadline.resultUnder(terms), slipDays: 0 };
  if (terms?.due === undefined) return best;
  const { due, zone } = terms;
  const times = [...deadline.times, best.result.submittedAt ?? []].flat();
  const needed = Math.max(0, ...times.map((time) => daysLate(instantOf(time, zone), terms)));
  for (let slipDays = 1; slipDays <= Math.min(left, needed); slipDays++) {
    const result = deadline.resultUnder({ ...terms, due: daysAfter(due, slipDays, zone) });
    if ((result.score ?? -1) > (best.result.score ?? -1)) best = { result, slipDays };
  }
  return best;
}
