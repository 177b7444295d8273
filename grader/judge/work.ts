import { arrange, type Arranged, type ArrangeOptions } from '../intake/arrange';
import { singleAttempt } from '../intake/single-attempt';
import { loadAttempt } from '../intake/load';
import { gradesOwnTests } from '../intake/own-tests';
import type { Note } from '../model/results';
import type { RawFile } from '../model/source';
import type { Assignment } from '../assignment/assignment';
import type { SourceTree } from '../assignment/solutions';
import { hashOf } from '../support/hash';
import { compareText } from '../support/words';

/** What a student handed in, ready to grade. */
export interface Work {
  hash: string;
  files: string[];
  arranged: Arranged;
}

export function workOf(
  files: RawFile[],
  assignment: Assignment,
  notes: Note[] = [],
  options?: ArrangeOptions,
): Work {
  const sorted = files.toSorted((a, b) => compareText(a.path, b.path));
  const arranged = arrange(sorted, assignment, options);
  return {
    hash: hashOf(sorted.flatMap(({ path, bytes }) => [path, bytes])),
    files: sorted.map(({ path }) => path),
    arranged: arranged.kind === 'ready' ? { ...arranged, notes: [...notes, ...arranged.notes] } : arranged,
  };
}

/** The work in one folder, archive or source file. */
export async function loadWork(location: string, assignment: Assignment): Promise<Work> {
  const loaded = await loadAttempt(singleAttempt(location), { withTests: gradesOwnTests(assignment) });
  return loaded.kind === 'loaded'
    ? workOf(loaded.files, assignment, loaded.notes)
    : unreadableWork(loaded.reason);
}

export function unreadableWork(reason: string): Work {
  return { hash: '', files: [], arranged: { kind: 'needs-review', reason } };
}

export function rawFiles(tree: SourceTree): RawFile[] {
  return Object.entries(tree).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
}
