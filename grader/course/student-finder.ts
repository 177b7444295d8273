import { groupBy } from '../support/group-by';
import { suggest } from '../support/validate';

export interface Known {
  id: string;
  name?: string;
  email?: string;
  /** The roster's id, where the download has another. */
  alias?: string;
}

export type Found = { kind: 'found'; id: string } | { kind: 'unknown'; cause: string; fix: string };

const plain = (text: string): string =>
  text.normalize('NFKC').trim().replace(/^#/, '').replace(/\s+/g, ' ').toLowerCase();

/** Finds the student whom a policy, an override or a time names. A match is never guessed. */
export class StudentFinder {
  private readonly indexes: [(typed: string) => string, Map<string, Known[]>][];

  constructor(private readonly students: readonly Known[]) {
    // A spreadsheet drops the zeros that an id starts with.
    const number = (text: string): string => plain(text).replace(/^0+(?=\d+$)/, '');
    const index = (spell: (text: string) => string, field: keyof Known): (typeof this.indexes)[number] => [
      spell,
      groupBy(
        students.filter((each) => each[field]),
        (each) => spell(each[field] ?? ''),
      ),
    ];
    this.indexes = [
      index(String, 'id'),
      index(plain, 'id'),
      index(number, 'id'),
      index(number, 'alias'),
      index(plain, 'email'),
      index(plain, 'name'),
    ];
  }

  find(typed: string): Found {
    for (const [spell, index] of this.indexes) {
      const matches = index.get(spell(typed)) ?? [];
      const ids = [...new Set(matches.map(({ id }) => id))];
      if (ids.length > 1)
        return { kind: 'unknown', cause: `"${typed}" could be ${ids.join(' or ')}`, fix: 'Use the id.' };
      if (ids[0] !== undefined) return { kind: 'found', id: ids[0] };
    }
    const near = suggest(
      typed,
      this.students.map(({ id }) => id),
    );
    const fix = near.startsWith('Did you')
      ? near
      : 'Use the id that grades.csv shows, or add the student with --roster.';
    return { kind: 'unknown', cause: `there is no student "${typed}" in this class`, fix };
  }
}
