import { groupBy } from '../../support/group-by';
import { listed } from '../../support/words';
import type { ClassEntry, System } from '../listing';
import { idKey } from '../unique-ids';
import type { Roster, Student } from './parse-roster';

/** One kind of evidence. A submission and a student are a pair if they share a key that nobody else has. */
interface Evidence {
  ofEntry(entry: ClassEntry): (string | undefined)[];
  ofStudent(student: Student): (string | undefined)[];
  allows?(entry: ClassEntry, student: Student): boolean;
}

export interface Pairing {
  pairs: Map<ClassEntry, Student>;
  warnings: string[];
}

/** These number their students themselves, so the same number in another table may be somebody else's. */
const OWN_NUMBERS: System[] = ['canvas', 'moodle', 'brightspace'];

export function pairUp(entries: ClassEntry[], system: System, roster: Roster): Pairing {
  const pairs = new Map<ClassEntry, Student>();
  const ties = new Set<string>();
  const apply = (evidence: Evidence): void => {
    const taken = new Set(pairs.values());
    const students = indexBy(
      roster.students.filter((each) => !taken.has(each)),
      (each) => evidence.ofStudent(each),
    );
    const links = entries.flatMap((entry) => {
      const found = pairs.has(entry)
        ? []
        : keysOf(evidence.ofEntry(entry)).flatMap((key) => students.get(key) ?? []);
      return [...new Set(found)]
        .filter((each) => evidence.allows?.(entry, each) ?? true)
        .map((student) => ({ entry, student }));
    });
    const byStudent = groupBy(links, (link) => link.student);
    for (const [entry, own] of groupBy(links, (link) => link.entry)) {
      const only = own.length === 1 ? own[0]?.student : undefined;
      if (only !== undefined && byStudent.get(only)?.length === 1) pairs.set(entry, only);
      else
        ties.add(
          aboutTie(
            own.flatMap(({ student }) => byStudent.get(student) ?? []),
            roster,
          ),
        );
    }
  };

  apply({ ofEntry: ({ id }) => [id], ofStudent: ({ pinned }) => [pinned] });
  const pinned = pairs.size;
  const sharesIds = system === roster.system && system !== 'brightspace';
  const allows = OWN_NUMBERS.includes(system) && !sharesIds ? namesAgree : undefined;
  const byId = (idsOf: (student: Student) => string[], spell = (id: string): string => id): void =>
    apply({ ofEntry: ({ id }) => [spell(id)], ofStudent: (student) => idsOf(student).map(spell), allows });
  if (system !== 'brightspace' || roster.system === 'list') {
    const usable = ({ ids }: Student): string[] => (sharesIds && system !== 'sakai' ? ids.slice(0, 1) : ids);
    byId(({ ids }) => ids.slice(0, 1));
    byId(usable);
    // A spreadsheet drops the zeros before a number.
    byId(usable, (id) => id.replace(/^0+(?=\d+$)/, ''));
  }
  apply({ ofEntry: ({ id, email }) => [id, email], ofStudent: ({ email }) => [email] });

  // Where ids do match, a submission with an unknown id is somebody else's, whatever its name.
  if (!sharesIds && (pairs.size === pinned || system === 'folder')) {
    if (!OWN_NUMBERS.includes(system)) {
      apply({ ofEntry: ({ id }) => [id], ofStudent: ({ email }) => [email?.split('@')[0]] });
    }
    apply({
      ofEntry: ({ id, name }) => [nameWords(system === 'folder' ? id : name).join('')],
      ofStudent: ({ name }) => spellings(name, system === 'canvas' || system === 'folder'),
    });
  }
  return { pairs, warnings: [...ties] };
}

function aboutTie(links: { entry: ClassEntry; student: Student }[], roster: Roster): string {
  const ids = [...new Set(links.map(({ entry }) => entry.id))].sort();
  const rows = [
    ...new Set(links.map(({ student }) => `${student.name ?? student.id} (line ${student.line})`)),
  ];
  return (
    `Submission ${listed(ids, 'or')} could belong to ${listed(rows, 'or')} in ${roster.sheet.file}, so none was matched. ` +
    'Add a column "fairmark id" there, with the id of each one\'s submission.'
  );
}

function keysOf(keys: (string | undefined)[]): string[] {
  return [...new Set(keys.flatMap((key) => (key ? [idKey(key)] : [])))];
}

function indexBy(
  students: Student[],
  keys: (student: Student) => (string | undefined)[],
): Map<string, Student[]> {
  const keyed = students.flatMap((student) => keysOf(keys(student)).map((key) => ({ key, student })));
  return new Map(
    [...groupBy(keyed, ({ key }) => key)].map(([key, all]) => [key, all.map((each) => each.student)]),
  );
}

/** Given name first, without case, accents or punctuation, which file names often lose. */
function nameWords(name = ''): string[] {
  const ordered = name.replace(/^([^,]*),(.*)$/, '$2 $1');
  return (
    ordered
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Canvas writes "lovelaceada", and a folder may be named either way round. */
function spellings(name: string | undefined, inAnyOrder: boolean): string[] {
  const words = nameWords(name);
  const turns = inAnyOrder ? words.length : 1;
  return words.slice(0, turns).map((_, turn) => [...words.slice(turn), ...words.slice(0, turn)].join(''));
}

function namesAgree(entry: ClassEntry, student: Student): boolean {
  const [written, words] = [nameWords(entry.name).join(''), nameWords(student.name)];
  return (
    written === '' || words.length === 0 || words.some((word) => word.length > 1 && written.includes(word))
  );
}
