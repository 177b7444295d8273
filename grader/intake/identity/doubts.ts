import type { Attention } from '../../model/results';
import type { Roster } from '../tables/parse-roster';
import type { Author } from './authors';
import { filedGroup, type Group } from './groups';
import { likeness, looksLikeGroup } from './names';
import { OWN_NUMBERS } from './pair-up';
import type { Person } from './people';

export const GROUP_FIX = 'Add a column "group" to the roster, and every member gets the grade.';

/** What is unsure about whose work this is. */
export function doubtsAbout(
  person: Person<unknown>,
  group: Group<unknown> | undefined,
  roster: Roster | undefined,
): Attention[] {
  if (group?.isDisputed) {
    const message = `Members of the group ${group.name} handed in different work, and one grade goes to all. Confirm it, or clear their group in the roster.`;
    return [{ kind: 'other', message, holdsUpload: true }];
  }
  const { authors, row } = person;
  if (row === undefined) {
    const isExpected = roster === undefined || authors.some(({ anonymous }) => anonymous);
    const hasWork = authors.some(({ entries }) => entries.some(({ attempts }) => attempts.length > 0));
    const message = 'No student on the roster matches it.';
    return isExpected || !hasWork ? [] : [{ kind: 'no-student', message, holdsUpload: false }];
  }
  return authors
    .filter((author) => group === undefined && isMisnamed(author, person) && !looksLikeGroup(author.name))
    .map(({ id, name }) => ({
      kind: 'other',
      message: `The download calls ${id} "${name}", and the roster "${row.name}". Confirm that this is their work. If it is a group's: ${GROUP_FIX}`,
      holdsUpload: true,
    }));
}

/** The name of the group whose work this seems to be, for somebody who is in no known group. */
export function unlistedGroup(person: Person<unknown>): string | undefined {
  const named = person.authors.find(
    (author) =>
      author.isGroup ||
      (looksLikeGroup(author.name) &&
        author.system !== 'folder' &&
        (!person.row || isMisnamed(author, person))),
  );
  return named ? (named.name ?? named.id) : filedGroup(person);
}

function isMisnamed({ system, id, name }: Author<unknown>, { row }: Person<unknown>): boolean {
  return OWN_NUMBERS.includes(system) && row?.pinned !== id && likeness(name, row?.name) !== 'same';
}
