import type { Terms } from '../scoring/policy';
import type { Policy } from './read-policy';
import type { StudentFinder } from './student-finder';

/**
 * Each student's terms. A group shares its latest extension, and no extension makes a deadline earlier. An unknown
 * name is only a warning: a student with an extension may have yet to hand in.
 */
export function termsByStudent(
  policy: Policy,
  students: StudentFinder,
  warn: (warning: string) => void,
): (id: string) => Terms {
  const idsOf = (typed: string, what: string): string[] => {
    const found = students.find(typed);
    if (found.kind === 'found') return found.everyone;
    warn(`${what} in ${policy.file} was not used: ${found.cause}. ${found.fix}`);
    return [];
  };
  const { due: classDue = -Infinity } = policy.terms;
  const extensions = new Map<string, number>();
  for (const [typed, due] of policy.extensions) {
    if (due < classDue)
      warn(`The extension for ${typed} in ${policy.file} is before "due", which counts instead.`);
    for (const id of idsOf(typed, 'An extension').flatMap((each) => students.groupOf(each)))
      extensions.set(id, Math.max(due, extensions.get(id) ?? classDue));
  }
  const excused = new Set(policy.excused.flatMap((typed) => idsOf(typed, 'An excuse')));
  return (id) => ({ ...policy.terms, due: extensions.get(id) ?? policy.terms.due, excused: excused.has(id) });
}
