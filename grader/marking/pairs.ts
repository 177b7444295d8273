import fs from 'node:fs';
import { inCache, readCached } from '../course/record/folder';
import { marksOfKind, standing, WHOLE_CLASS, type MarkOf } from '../course/record/marks';
import type { ListedFile } from '../publish/html/code-listing';
import { CLOSE_PAIRS_FILE, ClosePairs } from '../similarity/close-pairs';
import { groupBy } from '../support/group-by';
import { hashOf } from '../support/hash';
import { InputError } from '../support/input-error';
import type { Desk, Student } from './desk';

/** One side of a pair: a student, or a reference or somebody from an earlier term. */
export type Party = Student | { id: string; handle: string; work: string; files: ListedFile[] };

export interface Pair {
  parties: [Party, Party];
  /** Known for close pairs only. */
  overlap?: number;
  verdicts: MarkOf<'pair'>[];
}

let last: { stamp: string; found: ClosePairs } | undefined;

function stored({ course }: Desk): ClosePairs {
  const file = inCache(course.outFolder, CLOSE_PAIRS_FILE);
  const stamp = `${file} ${fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs}`;
  if (last?.stamp !== stamp)
    last = { stamp, found: readCached(ClosePairs, file) ?? { pairs: [], outsiders: [] } };
  return last.found;
}

/** A folder from an earlier release, or a copy without its cache, has no list until it is graded again. */
export function hasPairList({ course }: Desk): boolean {
  return fs.existsSync(inCache(course.outFolder, CLOSE_PAIRS_FILE));
}

function outsidersOf(desk: Desk): Party[] {
  return stored(desk).outsiders.map((each) => ({
    ...each,
    handle: hashOf([each.id]).slice(0, 10),
    work: '',
  }));
}

/** A verdict is about two pieces of work, so new work brings the pair back. */
export function worksOf(parties: readonly Party[]): string[] {
  return parties.map(({ id, work }) => `${id} ${work}`).sort();
}

/** The close pairs, the most alike first, and then any other that staff have judged. */
export function pairsOf(desk: Desk): Pair[] {
  const marks = marksOfKind(
    standing(desk.course.history.filter(({ student }) => student === WHOLE_CLASS)),
    'pair',
  );
  const verdicts = groupBy(marks, ({ decision }) => decision.works.join('\n'));
  const outsiders = new Map(outsidersOf(desk).map((each) => [each.id, each]));
  const pairs = new Map<string, Pair>();
  const add = (ids: string[], overlap?: number): void => {
    const [left, right] = ids.map((id) => desk.find(id) ?? outsiders.get(id));
    if (left === undefined || right === undefined) return;
    const key = worksOf([left, right]).join('\n');
    if (!pairs.has(key) && (overlap !== undefined || verdicts.has(key)))
      pairs.set(key, { parties: [left, right], overlap, verdicts: verdicts.get(key) ?? [] });
  };
  for (const { student, other, overlap } of stored(desk).pairs) add([student, other], overlap);
  for (const { decision } of marks) add(decision.works.map((each) => each.slice(0, each.lastIndexOf(' '))));
  return [...pairs.values()];
}

export function pairOf(desk: Desk, left: string, right: string): Pair {
  if (left === right) throw new InputError('This pair', 'it is one student twice.', 'Choose two.');
  const partyOf = (handle: string): Party =>
    outsidersOf(desk).find((each) => each.handle === handle) ?? desk.byHandle(handle);
  const known = pairsOf(desk).find(({ parties }) =>
    parties.every(({ handle }) => handle === left || handle === right),
  );
  return { verdicts: [], ...known, parties: [partyOf(left), partyOf(right)] };
}

export function isOpen({ verdicts }: Pair): boolean {
  return verdicts.length === 0;
}
