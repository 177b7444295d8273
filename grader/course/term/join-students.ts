import { pairUp } from '../../intake/identity/pair-up';
import type { EntryFacts } from '../../intake/listing';
import type { Roster, Student } from '../../intake/roster';
import { idKey } from '../../intake/unique-ids';
import { compareText, listedUpTo } from '../../support/words';
import type { GradedAssignment, TermMember, TermStudent } from './term';

/** Finds each assignment's members among the roster's students, and among those of the assignments before it. */
export function joinStudents(
  assignments: readonly GradedAssignment[],
  roster: Roster | undefined,
): { students: TermStudent[]; warnings: string[] } {
  const known = new Map<Student, TermStudent>();
  const taken = new Set<string>();
  const enrol = ({ id: wanted, aliases = [], name, email }: EntryFacts, row?: Student): TermStudent => {
    let id = wanted;
    for (let copy = 2; taken.has(idKey(id)); copy++) id = `${wanted}-${copy}`;
    taken.add(idKey(id));
    const student = { id, ids: [wanted, ...aliases], name, email, row, parts: new Map() };
    known.set(
      { line: row?.line ?? 0, id, ids: student.ids, name, email, handIn: {}, pinned: row?.pinned },
      student,
    );
    return student;
  };
  for (const row of roster?.students ?? []) enrol(lasting(idsOfRow(row, roster), row), row);

  const warnings = assignments.flatMap((assignment) => {
    const named = assignment.members.filter((member) => !isUnnamed(member, assignment));
    const prefix = clonePrefix(named);
    const members = new Map(
      named.map((member) => [lasting(idsOfMember(member, assignment, prefix), member), member]),
    );
    const isPlain = assignment.downloads.every(({ system }) => system === 'folder');
    const file = roster?.sheet.file ?? 'the other assignments';
    const list = { system: 'list' as const, students: [...known.keys()], sheet: { file } };
    // Like Gradescope's, the ids that are left are the school's own.
    const { pairs, warnings: ties } = pairUp([...members.keys()], isPlain ? 'folder' : 'gradescope', list);
    for (const [entry, member] of members) {
      const pair = pairs.get(entry);
      const student = (pair && known.get(pair)) ?? enrol(entry);
      student.parts.set(assignment, member);
      student.ids.push(...[entry.id, ...(entry.aliases ?? [])].filter((id) => !student.ids.includes(id)));
      student.name ??= member.name;
      student.email ??= member.email;
      if (pair) Object.assign(pair, { name: student.name, email: student.email });
    }
    const unnamed = assignment.members.filter((member) => isUnnamed(member, assignment)).map(({ id }) => id);
    const aboutUnnamed = `In ${assignment.folder}, nothing says whose work ${listedUpTo(5, unnamed)} is, so it is in nobody's total.`;
    return [...ties, ...(unnamed.length > 0 ? [aboutUnnamed] : [])];
  });
  // Somebody who has left the roster and handed in nothing has no grades to keep.
  const students = [...known.values()].filter(
    ({ row, parts }) => !roster || row || [...parts.values()].some(({ attempts }) => attempts.length > 0),
  );
  return { students: students.sort((a, b) => compareText(a.id, b.id)), warnings };
}

/** Anonymous work, or a group's whose members are unknown. */
export function isUnnamed(
  { id, anonymous, name, row }: TermMember,
  { downloads }: GradedAssignment,
): boolean {
  if (anonymous) return name === undefined;
  return !row && downloads.some(({ entries }) => entries.some((entry) => entry.isGroup && entry.id === id));
}

function lasting(ids: string[], { id, name, email }: Pick<Student, 'id' | 'name' | 'email'>): EntryFacts {
  const [first = email ?? name ?? id, ...aliases] = new Set(ids);
  return { id: first, aliases, name, email };
}

// Moodle numbers its participants anew for each assignment.
function idsOfRow({ ids }: Student, roster: Roster | undefined): string[] {
  return roster?.system === 'moodle' ? ids.slice(1) : ids;
}

function idsOfMember(
  { ids, row, name }: TermMember,
  { roster, downloads }: GradedAssignment,
  prefix: string,
): string[] {
  const isMoodle = roster?.system === 'moodle' || downloads.some(({ system }) => system === 'moodle');
  const own = ids.filter((id) => id !== name && !(isMoodle && /^\d+(-line-\d+)?$/.test(id)));
  const logins = own.flatMap((id) => (prefix && id.startsWith(prefix) ? [id.slice(prefix.length)] : []));
  return [...(row ? idsOfRow(row, roster) : []), ...logins, ...own];
}

/** Classroom tools name a clone <classroom>-<assignment>-<username>, of which only the username lasts. */
function clonePrefix(members: readonly TermMember[]): string {
  const ids = members.flatMap(({ id, row }) => (row ? [] : [id]));
  const words = ids[0]?.split('-').slice(0, -1) ?? [];
  const prefixes = words.map((_, index) => `${words.slice(0, index + 1).join('-')}-`).slice(1);
  const shared = prefixes.findLast((prefix) =>
    ids.every((id) => id.startsWith(prefix) && /\p{L}/u.test(id.slice(prefix.length))),
  );
  return ids.length > 1 ? (shared ?? '') : '';
}
