import { groupBy } from '../support/group-by';
import { suggest } from '../support/validate';

export interface Known {
  id: string;
  /** Every other id of theirs, such as the roster's. */
  ids?: readonly string[];
  alias?: string;
  name?: string;
  email?: string;
  group?: string;
}

export type Found =
  // `everyone` is more than `id` where a group was named.
  { kind: 'found'; id: string; everyone: string[] } | { kind: 'unknown'; cause: string; fix: string };

const plain = (text: string): string =>
  text.normalize('NFKC').trim().replace(/^#/, '').replace(/\s+/g, ' ').toLowerCase();
// A spreadsheet drops the zeros that an id starts with.
const number = (text: string): string => plain(text).replace(/^0+(?=\d+$)/, '');
const givenNameFirst = (text: string): string => plain(text.replace(/^([^,]*),(.*)$/, '$2 $1'));

interface Index {
  spell: (typed: string) => string;
  ids: Map<string, string[]>;
}

/** Finds the student whom a policy, an override or a time names. A match is never guessed. */
export class StudentFinder {
  private readonly indexes: Index[];
  private readonly groups: Index;
  private readonly groupsById: Map<string, string | undefined>;

  constructor(private readonly students: readonly Known[]) {
    const index = (
      spell: Index['spell'],
      keysOf: (each: Known) => readonly (string | undefined)[],
    ): Index => {
      const keyed = students.flatMap((each) =>
        keysOf(each).flatMap((key) => (key ? [{ key: spell(key), id: each.id }] : [])),
      );
      const byKey = [...groupBy(keyed, ({ key }) => key)];
      return { spell, ids: new Map(byKey.map(([key, all]) => [key, [...new Set(all.map(({ id }) => id))]])) };
    };
    this.indexes = [
      index(String, ({ id }) => [id]),
      index(plain, ({ id }) => [id]),
      index(number, ({ id }) => [id]),
      index(number, ({ ids = [], alias }) => [...ids, alias]),
      index(plain, ({ email }) => [email]),
      index(givenNameFirst, ({ name }) => [name]),
    ];
    this.groups = index(String, ({ group }) => [group]);
    this.groupsById = new Map(students.map(({ id, group }) => [id, group]));
  }

  find(typed: string): Found {
    for (const { spell, ids } of this.indexes) {
      const matches = ids.get(spell(typed)) ?? [];
      if (matches.length > 1)
        return { kind: 'unknown', cause: `"${typed}" could be ${matches.join(' or ')}`, fix: 'Use the id.' };
      if (matches[0] !== undefined) return { kind: 'found', id: matches[0], everyone: matches };
    }
    const [group, rival] = [...this.groups.ids].filter(([name]) => plain(name) === plain(typed));
    if (group?.[1][0] !== undefined && rival === undefined)
      return { kind: 'found', id: group[1][0], everyone: group[1] };

    const near = suggest(
      typed,
      this.students.map(({ id }) => id),
    );
    const fix = near.startsWith('Did you')
      ? near
      : 'Use the id that grades.csv shows, or add the student with --roster.';
    return { kind: 'unknown', cause: `there is no student "${typed}" in this class`, fix };
  }

  /** The student, with all who share their work. */
  groupOf(id: string): string[] {
    return this.groups.ids.get(this.groupsById.get(id) ?? '') ?? [id];
  }
}
