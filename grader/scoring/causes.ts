import type { CheckResult, Failure } from '../model/check-result';
import { sumPoints } from '../model/points';
import { groupBy } from '../support/group-by';

/** One fault that kept the code from answering, and all that it cost. */
export interface Cause {
  failure: Failure;
  checks: CheckResult[];
  points: number;
}

export function pointsLost(checks: readonly CheckResult[]): number {
  return sumPoints(checks.map(({ score, maxScore }) => maxScore - score));
}

/** The fault that cost most, counting the checks that waited for those that it stopped. */
export function costliestCause(checks: readonly CheckResult[], lacksFiles = false): Cause | undefined {
  const causeOf = (failure: Failure): string =>
    lacksFiles && mayLackFile(failure) ? 'file' : keyOf(failure);
  const losing = checks.filter(({ score, maxScore, verdict }) => score < maxScore && verdict !== 'not-run');
  const stopped = losing.flatMap((check) =>
    faultsBehind(check, checks).map((failure) => ({ check, failure })),
  );
  const causes = [...groupBy(stopped, ({ failure }) => causeOf(failure)).values()].flatMap((same) => {
    const own = [...new Set(same.map(({ check }) => check))];
    return same[0] ? [{ failure: same[0].failure, checks: own, points: pointsLost(own) }] : [];
  });
  const [costliest] = causes.sort((a, b) => b.points - a.points);
  if (costliest === undefined) return undefined;

  // A check none of whose cases could be judged names no blocker, but something stopped it.
  const unjudged = losing.filter((check) =>
    rootsOf(check, checks).every(({ verdict }) => verdict === 'blocked'),
  );
  const all = [...costliest.checks, ...unjudged];
  return { ...costliest, checks: all, points: pointsLost(all) };
}

/** Code that imports an absent file does not compile, and what the file should hold is not found. */
export function mayLackFile({ verdict }: Failure): boolean {
  return verdict === 'compile-error' || verdict === 'missing-member';
}

/** The check itself if it ran, and else those that it waits for, however far back. */
export function rootsOf(check: CheckResult, checks: readonly CheckResult[]): CheckResult[] {
  const blockers = checks.filter(({ id }) => check.blockedBy?.includes(id));
  return blockers.length === 0 ? [check] : blockers.flatMap((blocker) => rootsOf(blocker, checks));
}

/** A fault stops a check only if it is behind at least half of its failures. */
function faultsBehind(check: CheckResult, checks: readonly CheckResult[]): Failure[] {
  return rootsOf(check, checks).flatMap(({ failures }) => {
    const faults = failures.filter(({ verdict }) => verdict !== 'wrong-answer');
    const groups = [...groupBy(faults, keyOf).values()];
    return groups.flatMap((same) => (same.length * 2 >= failures.length ? same.slice(0, 1) : []));
  });
}

// Errors in compiling hide each other, and absent members share an absent file, so each of those is one cause.
function keyOf({ verdict, evidence }: Failure): string {
  if (verdict !== 'exception') return verdict;
  const { location, observed = '' } = evidence ?? {};
  return location ? `${location.file}:${location.line}` : observed.replace(/\d+/g, '');
}
