import { groupBy } from '../../support/group-by';
import { listedUpTo } from '../../support/words';
import type { ClassListing, EntryFacts } from '../listing';
import type { Roster, Student } from '../tables/parse-roster';
import { cellOf } from '../tables/sheet';
import { idKey } from '../unique-ids';
import { authorsOf, type Author, type KnownHandIn } from './authors';
import { groupKey, nameKey } from './names';
import { pairUp } from './pair-up';

/** A student, as the downloads and the roster know them. At least one of the two does. */
export interface Person<A> {
  authors: Author<A>[];
  row?: Student;
  /** What the roster's group column says. */
  listedGroup?: string;
}

export interface People<A> {
  people: Person<A>[];
  /** Work that is filed under the name of one of the roster's groups, by that group's key. */
  groupWork: Map<string, Author<A>[]>;
  warnings: string[];
}

/** Says which row of the roster, or which of its groups, each author is. */
export function peopleOf<A extends KnownHandIn>(
  downloads: readonly ClassListing<A>[],
  roster: Roster | undefined,
): People<A> {
  const groups = roster
    ? listedGroups(
        roster,
        downloads.flatMap(({ entries }) => entries),
      )
    : new Map<Student, string>();
  const keys = new Set([...groups.values()].map(groupKey));
  const authors = authorsOf(downloads, keys);
  if (roster === undefined) {
    return { people: authors.map((author) => ({ authors: [author] })), groupWork: new Map(), warnings: [] };
  }
  const names = new Set(roster.students.map(({ name }) => nameKey(name)));
  const keyOf = ({ id, name }: Author<A>): string => groupKey(name ?? id);
  // A group's name comes before its number, which may also be some student's.
  const isNamedForGroup = (author: Author<A>): boolean =>
    author.name !== undefined && keys.has(keyOf(author)) && !names.has(nameKey(author.name));

  const { rows, warnings } = rowsOf(
    authors.filter((author) => !isNamedForGroup(author)),
    roster,
  );
  const rest = authors.filter((author) => !rows.has(author));
  const [ofGroups, strangers] = [
    rest.filter((author) => keys.has(keyOf(author))),
    rest.filter((author) => !keys.has(keyOf(author))),
  ];
  const byRow = groupBy(authors, (author) => rows.get(author));
  const students = roster.students.map((row) => ({
    authors: byRow.get(row) ?? [],
    row,
    listedGroup: groups.get(row),
  }));
  return {
    people: [...students, ...strangers.map((author) => ({ authors: [author] }))],
    groupWork: groupBy(ofGroups, keyOf),
    warnings: [...warnings, ...aboutStrangers(strangers, authors.length, roster)],
  };
}

/** An LMS keeps one id for a student. Folders may be named anew in each download, so each is matched alone. */
function rowsOf<A>(
  authors: Author<A>[],
  roster: Roster,
): { rows: Map<Author<A>, Student>; warnings: string[] } {
  const memberships = authors.flatMap((author) =>
    author.system === 'folder'
      ? author.entries.map(({ download }) => ({ author, batch: String(download) }))
      : [{ author, batch: author.system }],
  );
  const pairings = [...groupBy(memberships, ({ batch }) => batch).values()].map((batch) =>
    pairUp(
      batch.map(({ author }) => author),
      batch[0]?.author.system ?? 'folder',
      roster,
    ),
  );
  return {
    rows: new Map(pairings.flatMap(({ pairs }) => [...pairs])),
    warnings: [...new Set(pairings.flatMap(({ warnings }) => warnings))],
  };
}

/** Brightspace heads a column of groups with whatever their category is called, so its cells give it away. */
function listedGroups({ layout, sheet, students }: Roster, entries: EntryFacts[]): Map<Student, string> {
  const rows = new Map(sheet.rows.map((row) => [row.line, row]));
  const cellsIn = (column: number): [Student, string][] =>
    students.flatMap((student) => {
      const cell = cellOf(rows.get(student.line) ?? sheet.header, column);
      return /^(|-|n\/?a|none)$/i.test(cell) ? [] : [[student, cell]];
    });
  if (layout.group >= 0) return new Map(cellsIn(layout.group));

  const named = new Set(entries.flatMap(({ group, isGroup, name }) => group ?? (isGroup ? name : []) ?? []));
  const columns = named.size === 0 ? [] : [...sheet.header.cells.keys()].map(cellsIn);
  return new Map(columns.find((cells) => cells.some(([, cell]) => named.has(cell))));
}

function aboutStrangers(strangers: Author<unknown>[], authors: number, roster: Roster): string[] {
  const named = strangers.filter(({ anonymous, isGroup }) => !anonymous && !isGroup);
  const byId = new Map(roster.students.map((student) => [idKey(student.id), student]));
  const clashes = named.flatMap(({ id, name }) => {
    const other = byId.get(idKey(id))?.name;
    return name && other && nameKey(name) !== nameKey(other) ? [`${id} (${name}, not ${other})`] : [];
  });
  const { file } = roster.sheet;
  if (clashes.length > 0) {
    return [
      `The download and ${file} give one number to different names, so these were not matched: ${listedUpTo(5, clashes)}. ` +
        'Check that both are of this assignment, or add a column "fairmark id".',
    ];
  }
  if (named.length === 0 || strangers.length < authors) return [];
  return [
    `No submission matches ${file}: their ids look like "${named[0]?.id}", and its like "${roster.students[0]?.id}".`,
  ];
}
