import { groupBy } from '../../support/group-by';
import type { ClassEntry, ClassListing, EntryFacts, HandIn, System } from '../listing';
import { idKey } from '../unique-ids';
import { groupKey, likeness } from './names';

/** `work` is equal for equal files, where it is known. */
export type KnownHandIn = HandIn & { work?: string };

/** Where feedback goes: a download, by its index, and how the student's paths start in it. */
export interface Place {
  download: number;
  prefix: string;
}

/** Whoever stands behind one id in the downloads: a student or a group. */
export interface Author<A = KnownHandIn> extends Omit<EntryFacts, 'prefix'> {
  system: System;
  aliases: string[];
  /** The entries that bear the id, in the order of the downloads. */
  entries: (ClassEntry<A> & { download: number })[];
}

/** Joins the entries of several downloads by their ids. `groups` holds the keys of the roster's groups. */
export function authorsOf<A extends KnownHandIn>(
  downloads: readonly ClassListing<A>[],
  groups: ReadonlySet<string>,
): Author<A>[] {
  const authors: Author<A>[] = [];
  const byId = new Map<string, Set<Author<A>>>();
  downloads.forEach(({ system, entries }, download) => {
    for (const entry of entries) {
      const keys = [entry.id, ...(entry.aliases ?? [])].map(idKey);
      const known = keys
        .flatMap((key) => [...(byId.get(key) ?? [])])
        .find((each) => each.entries.at(-1)?.download !== download && isSame(each, entry, system, groups));
      const author = known ?? { id: entry.id, system, aliases: [], entries: [] };
      if (known === undefined) authors.push(author);
      absorb(author, { ...entry, download }, system);
      for (const key of keys) byId.set(key, (byId.get(key) ?? new Set()).add(author));
    }
  });
  return unmasked(authors);
}

export function worksOf({ entries }: Author): string[] {
  return [...new Set(entries.flatMap(({ attempts }) => attempts.flatMap(({ work }) => work ?? [])))];
}

/** Brightspace's number may be the assignment's, and two systems may use one number for two people. */
function isSame(author: Author, entry: EntryFacts, system: System, groups: ReadonlySet<string>): boolean {
  // A folder that is named by a number is a student's, though a group may have that number too.
  const [name, other] = [author.name ?? entry.name, author.name && entry.name];
  if (other === undefined && name !== undefined && /^\d+$/.test(entry.id) && groups.has(groupKey(name)))
    return false;
  if (author.system === 'folder' || system === 'folder') return true;
  return (
    (author.system === system && system !== 'brightspace') || likeness(entry.name, author.name) === 'same'
  );
}

/** The latest word of an LMS counts. A plain folder only adds what is not known. */
function absorb<A>(author: Author<A>, entry: Author<A>['entries'][number], system: System): void {
  author.entries.push(entry);
  author.aliases = [...new Set([...author.aliases, entry.id, ...(entry.aliases ?? [])])].filter(
    (id) => id !== author.id,
  );
  author.email = entry.email ?? author.email;
  if (system === 'folder') {
    author.name ??= entry.name;
    return;
  }
  const { name = author.name, group, isGroup, anonymous } = entry;
  Object.assign(author, { system, name, group, isGroup, anonymous });
}

/** Once an assignment is no longer anonymous, its download holds the same work under other ids. */
function unmasked<A extends KnownHandIn>(authors: Author<A>[]): Author<A>[] {
  const named = authors.filter(({ anonymous, name }) => !anonymous && name !== undefined);
  const byWork = groupBy(
    named.flatMap((author) => worksOf(author).map((work) => ({ work, author }))),
    ({ work }) => work,
  );
  return authors.filter((author) => {
    const owners = author.anonymous ? (byWork.get(worksOf(author).at(-1) ?? '') ?? []) : [];
    const [owner] = owners.map((each) => each.author);
    if (owner === undefined || owner.system !== author.system) return true;
    if (owners.length === 1) {
      owner.aliases.push(author.id);
      owner.entries = [...author.entries, ...owner.entries].sort((a, b) => a.download - b.download);
    }
    return false;
  });
}
