import { marksOfKind } from '../course/record/marks';
import { concernsOf, type Concern } from '../publish/attention';
import { clustersOf, type Cluster } from '../publish/clusters';
import type { Desk, Student } from './desk';

/** Students to go through one by one. */
export interface List {
  title: string;
  /** The page to come back to. */
  home: string;
  has: (student: Student) => boolean;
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
  const cluster = name === 'all' ? undefined : clustersAt(desk).find(({ key }) => key === name);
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

export function clustersAt({ students }: Desk): Cluster<Student>[] {
  return clustersOf(students, ({ final }) => final);
}
