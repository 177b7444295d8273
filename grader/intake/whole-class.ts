import type { Attention } from '../model/results';
import { compareText, listedUpTo } from '../support/words';
import type { Author, KnownHandIn, Place } from './identity/authors';
import { doubtsAbout, GROUP_FIX, unlistedGroup } from './identity/doubts';
import { groupsOf, type Group } from './identity/groups';
import { peopleOf, type Person } from './identity/people';
import type { ClassListing, HandIn } from './listing';
import type { Roster, Student } from './tables/parse-roster';
import { idKey } from './unique-ids';

/** One student of the class, or a submission that belongs to no known student. */
export interface Member<A = HandIn> {
  /** That of their own work in the first download that holds any, else the roster's. No two members share it. */
  id: string;
  /** Every id that a download or the roster gives them, `id` first. */
  ids: string[];
  name?: string;
  email?: string;
  /** In the order of the downloads, so one that two downloads hold is here twice. A group's members have the same. */
  attempts: (A & { download: number })[];
  /** For a student without attempts whose work may well be there, under another name. */
  whyMissing?: string;
  group?: string;
  anonymous?: boolean;
  attention: Attention[];
  row?: Student;
  places: Place[];
}

export interface WholeClass<A> {
  members: Member<A>[];
  warnings: string[];
}

const DRAFT: Attention = {
  kind: 'other',
  message: 'The work is a draft that was never submitted. Confirm it to count it as handed in.',
  holdsUpload: true,
};
const NOT_FOUND =
  'No work is filed under this name. It may be among the work of groups or under an anonymous id.';

/** Who is in the class and what each handed in, from every download, oldest first, and the roster. */
export function wholeClass<A extends KnownHandIn>(
  downloads: readonly ClassListing<A>[],
  given?: Roster,
): WholeClass<A> {
  const roster = given?.layout.rowsAreGroups ? undefined : given;
  const found = peopleOf(downloads, roster);
  const { groups, warnings } = groupsOf(found, roster);
  const groupOf = new Map(groups.flatMap((group) => group.members.map((each) => [each, group] as const)));
  const unlisted = found.people.flatMap((each) => (groupOf.has(each) ? [] : (unlistedGroup(each) ?? [])));
  const isMasked = found.people.some(({ row, authors }) => !row && authors.some((each) => each.anonymous));

  const members = withIds(found.people).map(([person, id]): Member<A> => {
    const group = groupOf.get(person);
    const member = memberOf(person, id, group);
    member.attention.push(...doubtsAbout(person, group, roster));
    const isInDoubt = member.attempts.length === 0 && !group && (unlisted.length > 0 || isMasked);
    return isInDoubt && person.authors.length === 0 ? { ...member, whyMissing: NOT_FOUND } : member;
  });
  const aboutUnlisted = `This is group work, and nothing says who is in ${listedUpTo(5, unlisted)}. ${GROUP_FIX}`;
  return {
    members: members.sort((a, b) => compareText(a.id, b.id)),
    warnings: [
      ...(given?.warnings ?? []),
      ...found.warnings,
      ...warnings,
      ...(unlisted.length > 0 && (roster || downloads.at(-1)?.system !== 'sakai') ? [aboutUnlisted] : []),
    ],
  };
}

/** Those with work of their own choose first, so that a roster never takes a submission's id away. */
function withIds<A>(people: Person<A>[]): [Person<A>, string][] {
  const taken = new Set<string>();
  const firstSeen = ({ authors }: Person<A>): number => authors[0]?.entries[0]?.download ?? Number.MAX_VALUE;
  return people
    .toSorted((a, b) => firstSeen(a) - firstSeen(b))
    .map((person) => {
      const [{ row }, [author]] = [person, person.authors];
      let id = author?.id ?? row?.id ?? '';
      while (taken.has(idKey(id))) id += row ? `-line-${row.line}` : `-${author?.system}`;
      taken.add(idKey(id));
      return [person, id];
    });
}

function memberOf<A extends HandIn>(person: Person<A>, id: string, group: Group<A> | undefined): Member<A> {
  const { authors, row } = person;
  const everyone = group?.members ?? [person];
  const attempts = attemptsOf(
    [...everyone.flatMap((each) => each.authors), ...(group?.work ?? [])],
    everyone,
  );
  const own = [...authors, ...(group?.work ?? [])].flatMap(({ entries }) => entries);
  const ids = [id, ...authors.flatMap((each) => [each.id, ...each.aliases]), ...(row?.ids ?? [])];
  return {
    id,
    ids: [...new Set(ids)],
    name: row?.name ?? authors.findLast(({ name }) => name)?.name,
    email: row?.email ?? authors.findLast(({ email }) => email)?.email,
    attempts,
    group: group?.name,
    anonymous: authors.some(({ anonymous }) => anonymous) || undefined,
    attention: attempts.at(-1)?.draft ? [DRAFT] : [],
    row,
    places: own
      .flatMap(({ download, prefix }) => (prefix === undefined ? [] : [{ download, prefix }]))
      .sort((a, b) => a.download - b.download),
  };
}

/** What a gradebook says is about the latest attempt, and fills in only where the download is silent. */
function attemptsOf<A extends HandIn>(authors: Author<A>[], people: Person<A>[]): Member<A>['attempts'] {
  const seen = new Set<string>();
  const attempts = authors
    .flatMap(({ entries }) => entries)
    .filter(({ download, group, attempts: own }) => {
      // A download may list a group's work once for each member.
      const key = JSON.stringify([download, group, own]);
      return group === undefined || (!seen.has(key) && seen.add(key));
    })
    .sort((a, b) => a.download - b.download)
    .flatMap(({ download, attempts: own }) => own.map((attempt) => ({ ...attempt, download })));
  const said = people.flatMap(({ row }) => row?.handIn ?? []).find((each) => Object.keys(each).length > 0);
  const latest = attempts.pop();
  if (latest === undefined) return [];
  return [...attempts, latest.submittedAt === undefined ? { ...latest, ...said } : latest];
}
