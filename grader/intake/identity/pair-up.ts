import { groupBy } from '../../support/group-by';
import { listed } from '../../support/words';
import type { EntryFacts, System } from '../listing';
import type { Roster as WholeRoster, Student } from '../tables/parse-roster';
import { idKey } from '../unique-ids';
import { likeness, looksLikeGroup, nameKey, spellings } from './names';

type Keys = (string | undefined)[];

/** One kind of evidence. A submission and a student are a pair if they share a key that nobody else has. */
interface Evidence {
  ofEntry(entry: EntryFacts): Keys;
  ofStudent(student: Student): Keys;
  allows?(entry: EntryFacts, student: Student): boolean;
}

/** As much of a roster as it takes to find a student in it. */
type Roster = Pick<WholeRoster, 'system' | 'students'> & { sheet: { file: string } };

export interface Pairing<Entry> {
  pairs: Map<Entry, Student>;
  warnings: string[];
}

/** These number their students themselves, so the same number in another table may be somebody else's. */
export const OWN_NUMBERS: readonly System[] = ['canvas', 'moodle', 'brightspace'];

/** Ties submissions that came from one system to the roster's rows. Nothing is guessed. */
export function pairUp<Entry extends EntryFacts>(
  entries: readonly Entry[],
  system: System,
  roster: Roster,
): Pairing<Entry> {
  const matcher = new Matcher(entries, roster);
  matcher.apply({ ofEntry: ({ id }) => [id], ofStudent: ({ pinned }) => [pinned] });
  const pinned = matcher.pairs.size;

  const sharesIds = system === roster.system && system !== 'brightspace';
  const allows = numberTest(system, roster);
  // Neither of Brightspace's own numbers is in any gradebook.
  const idsOf = ({ id, aliases = [] }: EntryFacts): string[] =>
    system === 'brightspace' && roster.system !== 'list' ? aliases : [id, ...aliases];
  const byId = (known: (student: Student) => string[], spell = (id: string): string => id): void =>
    matcher.apply({
      ofEntry: (entry) => idsOf(entry).map(spell),
      ofStudent: (student) => known(student).map(spell),
      allows,
    });
  const usable = ({ ids }: Student): string[] => (sharesIds && system !== 'sakai' ? ids.slice(0, 1) : ids);
  byId(({ ids }) => ids.slice(0, 1));
  byId(usable);
  // A spreadsheet drops the zeros before a number.
  byId(usable, (id) => id.replace(/^0+(?=\d+$)/, ''));
  matcher.apply({ ofEntry: ({ id, email }) => [id, email], ofStudent: ({ email }) => [email] });

  // Where ids do match, a submission with an unknown id is somebody else's, whatever its name.
  const idsAreForeign = matcher.pairs.size === pinned || system === 'folder' || OWN_NUMBERS.includes(system);
  if (!sharesIds && idsAreForeign) {
    if (!OWN_NUMBERS.includes(system)) {
      matcher.apply({ ofEntry: ({ id }) => [id], ofStudent: ({ email }) => [email?.split('@')[0]] });
    }
    matcher.apply({
      ofEntry: ({ id, name }) => [nameKey(name ?? (system === 'folder' ? id : ''))],
      ofStudent: ({ name }) => spellings(name, system === 'canvas' || system === 'folder'),
    });
  }
  if (system === 'folder') {
    const prefix = sharedPrefix(entries, roster);
    matcher.apply({
      ofEntry: ({ id }) => (prefix && idKey(id).startsWith(prefix) ? [id.slice(prefix.length)] : []),
      ofStudent: ({ ids }) => ids,
    });
  }
  return { pairs: matcher.pairs, warnings: [...matcher.ties] };
}

/** A number that two files share is no id where the names beside it disagree. */
function numberTest(system: System, roster: Roster): Evidence['allows'] {
  const names = new Set(roster.students.flatMap(({ name }) => spellings(name, true)));
  return ({ id, name }, student) => {
    const alike = likeness(name, student.name);
    if (alike === 'same' || !/^\d+$/.test(id)) return true;
    if (names.has(nameKey(name))) return false;
    // Canvas files a group's work under the group's name and one member's id.
    if (system === 'canvas' && (roster.system === 'canvas' || looksLikeGroup(name))) return true;
    return alike === 'partly' && !looksLikeGroup(name);
  };
}

/** Classroom tools name a clone <classroom>-<assignment>-<username>. One clone alone must have both parts. */
function sharedPrefix(entries: readonly EntryFacts[], roster: Roster): string | undefined {
  const known = new Set(roster.students.flatMap(({ ids }) => ids.map(idKey)));
  const ids = entries.map(({ id }) => idKey(id));
  const prefixes = ids.flatMap((id) =>
    [...id.matchAll(/[-_]/g)].flatMap(({ index }) =>
      known.has(id.slice(index + 1)) ? [id.slice(0, index + 1)] : [],
    ),
  );
  const [prefix = '', uses = []] =
    [...groupBy(prefixes, String)].sort(([a, x], [b, y]) => y.length - x.length || a.length - b.length)[0] ??
    [];
  const isShared = ids.filter((id) => id.startsWith(prefix)).length * 2 > ids.length;
  return isShared && (uses.length > 1 || /[-_].+[-_]$/.test(prefix)) ? prefix : undefined;
}

class Matcher<Entry extends EntryFacts> {
  readonly pairs = new Map<Entry, Student>();
  readonly ties = new Set<string>();

  constructor(
    private readonly entries: readonly Entry[],
    private readonly roster: Roster,
  ) {}

  apply(evidence: Evidence): void {
    const open = this.entries.filter((entry) => !this.pairs.has(entry));
    if (open.length === 0) return;
    const taken = new Set(this.pairs.values());
    const keyed = this.roster.students.flatMap((student) =>
      taken.has(student) ? [] : keysOf(evidence.ofStudent(student)).map((key) => ({ key, student })),
    );
    const students = groupBy(keyed, ({ key }) => key);
    const links = open.flatMap((entry) => {
      const found = keysOf(evidence.ofEntry(entry)).flatMap((key) => students.get(key) ?? []);
      return [...new Set(found.map(({ student }) => student))]
        .filter((student) => evidence.allows?.(entry, student) ?? true)
        .map((student) => ({ entry, student }));
    });
    const byStudent = groupBy(links, (link) => link.student);
    for (const [entry, own] of groupBy(links, (link) => link.entry)) {
      const rivals = own.flatMap(({ student }) => byStudent.get(student) ?? []);
      if (rivals.length === 1 && rivals[0]) this.pairs.set(entry, rivals[0].student);
      else this.ties.add(aboutTie(rivals, this.roster));
    }
  }
}

function aboutTie(links: { entry: EntryFacts; student: Student }[], roster: Roster): string {
  const ids = [...new Set(links.map(({ entry }) => entry.id))].sort();
  const rows = [
    ...new Set(links.map(({ student }) => `${student.name ?? student.id} (line ${student.line})`)),
  ];
  return (
    `Submission ${listed(ids, 'or')} could belong to ${listed(rows, 'or')} in ${roster.sheet.file}, so none was matched. ` +
    'Add a column "fairmark id" there, with the id of each one\'s submission.'
  );
}

function keysOf(keys: Keys): string[] {
  return [...new Set(keys.flatMap((key) => (key ? [idKey(key)] : [])))];
}
