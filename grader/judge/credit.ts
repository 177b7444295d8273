import { roundPoints } from '../model/points';
import type { Check } from '../assignment/assignment';
import { isDrawn } from '../assignment/questions';
import type { Case } from '../assignment/schemas/suite';
import { groupBy } from '../support/group-by';

/** The share that each judged case earned, from 0 to 1. Cases that were not judged are absent. */
export type Credits = ReadonlyMap<Case, number>;

/** Each group earns what its worst case does. Groups with no judged case are left out. */
export function scoreOf(check: Check, credits: Credits): number {
  const judged = groupsOf(check)
    .map((cases) => ({ weight: weightOf(cases), credits: cases.flatMap((each) => credits.get(each) ?? []) }))
    .filter((group) => group.credits.length > 0);
  const total = sum(judged.map(({ weight }) => weight));
  if (total === 0) return 0;
  const share = sum(judged.map((group) => group.weight * Math.min(...group.credits))) / total;
  // Rounding must not turn a failure into full marks.
  return Math.min(
    roundPoints(check.points * share),
    share < 1 ? Math.max(0, roundPoints(check.points - 0.01)) : Infinity,
  );
}

/** Whether a case has nothing left to earn, as another in its group has failed outright. */
export function isLost(check: Check, each: Case, credits: Credits): boolean {
  return groupsOf(check).some(
    (cases) => cases.includes(each) && cases.some((other) => credits.get(other) === 0),
  );
}

/** The points that depend on a case which `check` cannot run as `grade` will. */
export function undecidedPointsOf(check: Check): number {
  const groups = groupsOf(check);
  if (check.cases.length === 0) return check.points;
  const isUndecided = (each: Case): boolean =>
    each.kind === 'withheld' ||
    isDrawn(each) ||
    each.kind === 'student-tests' ||
    each.visibility === 'hidden';
  const undecided = groups.filter((cases) => cases.some(isUndecided));
  return roundPoints((check.points * sum(undecided.map(weightOf))) / sum(groups.map(weightOf)));
}

function groupsOf({ cases, scoring }: Check): Case[][] {
  if (scoring !== 'proportional') return [cases];
  return [...groupBy(cases, (each) => each.group ?? each).values()];
}

function weightOf(cases: readonly Case[]): number {
  const stated = cases.flatMap(({ weight }) => weight ?? []);
  return stated.length > 0 ? Math.max(...stated) : 1;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
