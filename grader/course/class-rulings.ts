import type { Roster } from '../intake/roster';
import type { Terms } from '../scoring/policy';
import { groupBy } from '../support/group-by';
import type { Policy } from './read-policy';
import { marksOfKind, standing, type Mark } from './record/marks';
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

const NO_POLICY: Terms = { zone: 'utc', graceMinutes: 0, excused: false, attempt: 'latest' };

/** The terms after any extension or excuse among a student's marks. */
export function termsUnder(marks: readonly Mark[], terms: Terms | undefined): Terms | undefined {
  if (marksOfKind(marks, 'excuse').length > 0) return { ...(terms ?? NO_POLICY), excused: true };
  const extension = marksOfKind(marks, 'extend').at(-1);
  if (extension === undefined || terms?.due === undefined) return terms;
  return { ...terms, due: Math.max(terms.due, extension.decision.due) };
}

/** The roster as if its column "fairmark id" held the matches that staff have marked. */
export function withMatches(roster: Roster, marks: readonly Mark[]): Roster {
  const rows = new Map(
    marksOfKind(standing(marks), 'match').map(({ student, decision }) => [student, decision.row]),
  );
  const claims = groupBy(rows, ([, row]) => row);
  const students = roster.students.map((each) => {
    // A row that two submissions claim goes to neither, so both stay in the queue.
    const [only, rival] = claims.get(each.id) ?? [];
    return only && !rival ? { ...each, pinned: only[0] } : each;
  });
  return { ...roster, students };
}
