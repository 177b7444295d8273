import { marksOfKind } from '../course/record/marks';
import { concernsOf, type Concern } from '../publish/attention';
import { shortened } from '../support/safe-text';
import { groupBy } from '../support/group-by';
import { hashOf } from '../support/hash';
import type { Desk, Student } from './desk';

/** Students to go through one by one. */
export interface List {
  title: string;
  /** The page to come back to. */
  home: string;
  has: (student: Student) => boolean;
}

/** Students who went wrong in the same way. */
export interface Cluster {
  key: string;
  title: string;
  detail: string;
  isDiagnosis: boolean;
  students: Student[];
}

/** The reasons that call for a decision. Marking by hand has a list of its own. */
export function queuedConcerns({ final }: Student): Concern[] {
  return concernsOf(final).filter(({ kind }) => kind !== 'manual');
}

export function blocksUpload({ kind, holdsUpload }: Concern): boolean {
  return holdsUpload || ['needs-review', 'grader-error', 'no-student'].includes(kind);
}

export function queueOf(student: Student): 'held' | 'listed' | 'missing' | undefined {
  const concerns = queuedConcerns(student);
  if (concerns.length === 0 || student.final.excused) return undefined;
  if (concerns.some(blocksUpload)) return 'held';
  return student.final.status === 'missing' ? 'missing' : 'listed';
}

/** Whether there is work to mark. A group's is marked once, under its first member. */
export function isMarkable({ course }: Desk, { id, work, final }: Student): boolean {
  return work !== '' && !final.excused && course.finder.groupOf(id)[0] === id;
}

export function markerOf({ marks, work }: Student): string | undefined {
  return marksOfKind(marks, 'marked').findLast((mark) => mark.work === work)?.by;
}

export function isSameMarker(a: string, b: string): boolean {
  return a.localeCompare(b, 'en', { sensitivity: 'accent' }) === 0;
}

/** The marker to whom each student is given. */
export function sharesOf({ course }: Desk): Map<string | undefined, string> {
  const shares = course.scheme.split?.decision.shares ?? [];
  return new Map(shares.flatMap(({ marker, students }) => students.map((id) => [course.idOf(id), marker])));
}

export function listNamed(desk: Desk, name: string): List {
  const queue = (title: string): List => ({ title, home: './', has: (each) => queueOf(each) === name });
  if (name === 'held') return queue('Held');
  if (name === 'listed') return queue('Worth a look');
  if (name === 'missing') return queue('Nothing handed in');
  if (name === 'mine') {
    const shares = sharesOf(desk);
    const mine = new Set([...new Set(shares.values())].filter((marker) => isSameMarker(marker, desk.marker)));
    // Work that came in after the split is everybody's, and one who has no share helps with all.
    const isMine = (marker: string | undefined): boolean =>
      marker === undefined || mine.size === 0 || mine.has(marker);
    const title = mine.size > 0 ? 'Your share' : 'To mark';
    return { title, home: 'markers', has: (each) => isMarkable(desk, each) && isMine(shares.get(each.id)) };
  }
  const cluster = name === 'all' ? undefined : clustersOf(desk).find(({ key }) => key === name);
  if (cluster === undefined) return { title: 'All students', home: 'students', has: () => true };
  const members = new Set(cluster.students);
  return { title: 'This group', home: `group?key=${name}`, has: (each) => members.has(each) };
}

/** It goes by the order of the class, so a student who has just left the list still has a place in it. */
export function stepFrom(
  desk: Desk,
  { has }: List,
  from: string | undefined,
  way: string | undefined,
): Student | undefined {
  const { students } = desk;
  const at = students.findIndex(({ handle }) => handle === from);
  const [before, after] = [students.slice(0, Math.max(0, at)), students.slice(at + 1)];
  if (way === 'back') return before.findLast(has);
  if (way !== 'unmarked') return after.find(has);
  return [...after, ...before].find((each) => has(each) && each.work !== '' && markerOf(each) === undefined);
}

type Trait = Omit<Cluster, 'students'>;
const traits = new WeakMap<Student, Trait[]>();

function traitsOf(student: Student): Trait[] {
  const { diagnoses, checks } = student.final;
  const keyOf = (value: unknown): string => hashOf([JSON.stringify(value)]).slice(0, 12);
  const found = traits.get(student) ?? [
    ...diagnoses.map(({ id, message }) => ({
      key: keyOf(id),
      title: id,
      detail: message,
      isDiagnosis: true,
    })),
    ...checks.flatMap(({ id, title, failures }) => {
      const answers = failures.map((each) => [each.case, each.verdict, each.evidence?.observed]);
      const { steps = [], expected, observed } = failures[0]?.evidence ?? {};
      const detail = [steps.at(-1), `expected ${expected}, got ${observed}`]
        .flatMap((each) => each ?? [])
        .join(': ');
      return observed === undefined
        ? []
        : { key: keyOf([id, answers]), title, detail: shortened(detail, 300), isDiagnosis: false };
    }),
  ];
  traits.set(student, found);
  return found;
}

/** The largest first. The same students are one cluster, however many checks they fail alike. */
export function clustersOf(desk: Desk): Cluster[] {
  const all = desk.students.flatMap((student) => traitsOf(student).map((trait) => ({ trait, student })));
  const clusters = [...groupBy(all, ({ trait }) => trait.key).values()].flatMap((same) =>
    same[0] ? { ...same[0].trait, students: same.map(({ student }) => student) } : [],
  );
  const membersOf = ({ students }: Cluster): string => students.map(({ handle }) => handle).join();
  const seen = new Set(clusters.filter(({ isDiagnosis }) => isDiagnosis).map(membersOf));
  return clusters
    .filter(
      (each) =>
        each.isDiagnosis ||
        (each.students.length > 1 && !seen.has(membersOf(each)) && seen.add(membersOf(each))),
    )
    .sort((a, b) => b.students.length - a.students.length);
}
