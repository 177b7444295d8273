import type { Override } from '../scoring/overrides';
import type { Terms } from '../scoring/policy';
import type { Assignment } from '../suite/assignment';
import type { Remembered } from './out-folder';
import { readOverrides } from './read-overrides';
import { readPolicy, type Policy } from './read-policy';
import { readTimes } from './read-times';
import type { StudentFinder } from './student-finder';

/** The policy, the overrides and the times, each tied to the students that it names. */
export interface ClassRulings {
  termsOf(id: string): Terms | undefined;
  overrides: Map<string, Override[]>;
  times: Map<string, string>;
  warnings: string[];
}

export function readClassRulings(
  files: Remembered,
  assignment: Assignment,
  students: StudentFinder,
): ClassRulings {
  const warnings: string[] = [];
  const warn = (warning: string): void => void warnings.push(warning);
  return {
    termsOf:
      files.policy === undefined ? () => undefined : termsByStudent(readPolicy(files.policy), students, warn),
    overrides:
      files.overrides === undefined
        ? new Map<string, Override[]>()
        : readOverrides(files.overrides, assignment, students),
    times: files.times === undefined ? new Map<string, string>() : readTimes(files.times, students, warn),
    warnings,
  };
}

// An unknown name is only a warning here: a student with an extension may have yet to hand in.
export function termsByStudent(
  policy: Policy,
  students: StudentFinder,
  warn: (warning: string) => void,
): (id: string) => Terms {
  const idOf = (typed: string, what: string): string | undefined => {
    const found = students.find(typed);
    if (found.kind === 'found') return found.id;
    warn(`${what} in ${policy.file} was not used: ${found.cause}. ${found.fix}`);
    return undefined;
  };
  const extensions = new Map(policy.extensions.map(([typed, due]) => [idOf(typed, 'An extension'), due]));
  const excused = new Set(policy.excused.map((typed) => idOf(typed, 'An excuse')));
  return (id) => ({ ...policy.terms, due: extensions.get(id) ?? policy.terms.due, excused: excused.has(id) });
}
