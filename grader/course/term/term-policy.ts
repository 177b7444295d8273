import { Type, type Static } from '@sinclair/typebox';
import { readTyped } from '../../support/read-json';
import { closed, FILE_HEADER } from '../../support/schema';
import { invalidAt, suggest } from '../../support/validate';
import { StudentFinder } from '../student-finder';
import type { GradedAssignment, TermStudent } from './term';

const Days = Type.Integer({ minimum: 0, maximum: 365 });

const TermPolicyFile = closed({
  ...FILE_HEADER,
  formatVersion: Type.Optional(FILE_HEADER.formatVersion),
  slipDays: Type.Optional(Days),
  extraSlipDays: Type.Optional(Type.Record(Type.String(), Days)),
  extraDays: Type.Optional(Type.Record(Type.String(), Days)),
  extraHours: Type.Optional(Type.Record(Type.String(), Type.Number({ minimum: 0, maximum: 10_000 }))),
  weights: Type.Optional(Type.Record(Type.String(), Type.Number({ minimum: 0, maximum: 1_000_000 }))),
  dropLowest: Type.Optional(Type.Integer({ minimum: 0 })),
  neverDrop: Type.Optional(Type.Array(Type.String())),
  behindBelow: Type.Optional(Type.Number({ minimum: 0, maximum: 100 })),
});
type TermPolicyFile = Static<typeof TermPolicyFile>;

export interface ExtraTime {
  days: number;
  hours: number;
}

export interface TermPolicy {
  slipDaysOf(student: TermStudent): number;
  /** Standing extra time, on every deadline. */
  extraTimeOf(student: TermStudent): ExtraTime;
  weightOf(assignment: GradedAssignment): number;
  mayDrop(assignment: GradedAssignment): boolean;
  dropLowest: number;
  /** A percentage. */
  behindBelow: number;
  warnings: string[];
}

const BEHIND_BELOW = 60;

export function readTermPolicy(
  file: string | undefined,
  assignments: readonly GradedAssignment[],
  students: readonly TermStudent[],
): TermPolicy {
  return termPolicy(
    file === undefined ? {} : readTyped(TermPolicyFile, file),
    file ?? '',
    assignments,
    students,
  );
}

/** A name that fits nobody stops the command, as that student would lose what they were granted. */
function termPolicy(
  policy: TermPolicyFile,
  file: string,
  assignments: readonly GradedAssignment[],
  students: readonly TermStudent[],
): TermPolicy {
  const finder = new StudentFinder(students);
  const byStudent = (
    field: 'extraSlipDays' | 'extraDays' | 'extraHours',
  ): ((student: TermStudent) => number) => {
    const granted = new Map<string, number>();
    for (const [typed, amount] of Object.entries(policy[field] ?? {})) {
      const found = finder.find(typed);
      if (found.kind === 'unknown')
        throw invalidAt(file, `/${field}`, `fits nobody: ${found.cause}`, found.fix);
      if (granted.has(found.id)) throw invalidAt(file, `/${field}`, `names ${found.id} twice`, 'Keep one.');
      granted.set(found.id, amount);
    }
    return ({ id }) => granted.get(id) ?? 0;
  };
  const [extraSlipDays, days, hours] = [
    byStudent('extraSlipDays'),
    byStudent('extraDays'),
    byStudent('extraHours'),
  ];

  const plain = (typed: string): string =>
    typed
      .trim()
      .toLowerCase()
      .replace(/[\s_]+/g, '-');
  const weights = new Map(Object.entries(policy.weights ?? {}).map(([id, weight]) => [plain(id), weight]));
  const kept = (policy.neverDrop ?? []).map(plain);
  const ids = assignments.map(({ run }) => run.assignment);
  const unweighted = policy.weights && ids.find((id) => !weights.has(id));
  if (unweighted !== undefined) {
    throw invalidAt(
      file,
      '/weights',
      `has none for ${unweighted}`,
      `Add "${unweighted}", with 0 if it does not count.`,
    );
  }
  // The policy may be written for the whole term, so an assignment that is still to come is no error.
  const unknown = kept.filter((id) => !ids.includes(id) && !weights.has(id));
  return {
    slipDaysOf: (student) => (policy.slipDays ?? 0) + extraSlipDays(student),
    extraTimeOf: (student) => ({ days: days(student), hours: hours(student) }),
    weightOf: ({ run }) => weights.get(run.assignment) ?? run.maxScore,
    mayDrop: ({ run }) => !kept.includes(run.assignment),
    dropLowest: policy.dropLowest ?? 0,
    behindBelow: policy.behindBelow ?? BEHIND_BELOW,
    warnings: unknown.map(
      (id) => `"neverDrop" in ${file} names ${id}, which no folder holds. ${suggest(id, ids)}`,
    ),
  };
}
