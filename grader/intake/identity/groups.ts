import { groupBy } from '../../support/group-by';
import { compareText } from '../../support/words';
import type { Roster } from '../tables/parse-roster';
import { worksOf, type Author, type KnownHandIn } from './authors';
import { groupKey } from './names';
import type { People, Person } from './people';

/** Students who share their work and its grade. */
export interface Group<A> {
  name: string;
  members: Person<A>[];
  /** The work that is filed under the group's own name. */
  work: Author<A>[];
  /** Only the roster joins them, and they handed in different work. */
  isDisputed: boolean;
}

// A roster's "Group" is often a tutorial or a lab section.
const MOST_MEMBERS = 8;
const WORKS_OF_A_SECTION = 3;

export function groupsOf<A extends KnownHandIn>(
  { people, groupWork }: People<A>,
  roster: Roster | undefined,
): { groups: Group<A>[]; warnings: string[] } {
  const filed = groupBy(people, filedGroup);
  // A download that names only the one who handed in leaves the rest to the roster.
  const nameOf = (person: Person<A>): string | undefined => {
    const name = filedGroup(person);
    const isWhole = name !== undefined && (filed.get(name)?.length ?? 0) > 1;
    const isListed = groupKey(person.listedGroup ?? '') === groupKey(name ?? '');
    return isWhole && !isListed && person.authors.at(-1)?.system !== 'brightspace'
      ? name
      : (person.listedGroup ?? name);
  };
  const named = people.filter((person) => nameOf(person) !== undefined);
  const candidates = [...groupBy(named, (person) => groupKey(nameOf(person) ?? ''))].map(([key, members]) => {
    const work = groupWork.get(key) ?? [];
    // Moodle's worksheet has the column only where students hand in as teams.
    const isCertain = work.length > 0 || roster?.system === 'moodle' || members.some(filedGroup);
    const name = members.flatMap((each) => nameOf(each) ?? []).sort(compareText)[0] ?? key;
    return { name, members, work, isCertain, works: differentWorks(members) };
  });

  const listed = candidates.filter(({ isCertain }) => !isCertain);
  const active = listed.filter(({ works }) => works > 0);
  const areSections =
    listed.some(({ members }) => members.length > MOST_MEMBERS) ||
    (active.some(({ works }) => works >= WORKS_OF_A_SECTION) &&
      active.filter(({ works }) => works > 1).length * 2 > active.length);
  const groups = candidates
    .filter(({ isCertain, members, work }) => (isCertain || !areSections) && members.length + work.length > 1)
    .map(({ name, members, work, isCertain, works }) => ({
      name,
      members,
      work,
      isDisputed: !isCertain && works > 1,
    }));
  const aboutSections =
    `The groups in ${roster?.sheet.file} look like sections, as they are large or their members hand in their own work. ` +
    "Each student was graded alone. To grade a group's work, name its folder after the group.";
  return { groups, warnings: areSections ? [aboutSections] : [] };
}

export function filedGroup({ authors }: Person<unknown>): string | undefined {
  return authors.findLast(({ system }) => system !== 'folder')?.group;
}

function differentWorks(members: Person<KnownHandIn>[]): number {
  const latest = members.flatMap(({ authors }, index) =>
    authors.some(({ entries }) => entries.some(({ attempts }) => attempts.length > 0))
      ? [authors.flatMap(worksOf).at(-1) ?? index]
      : [],
  );
  return new Set(latest).size;
}
