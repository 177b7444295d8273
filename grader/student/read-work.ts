import { arrange, type Arranged } from '../intake/arrange';
import { singleAttempt } from '../intake/single-attempt';
import { loadAttempt } from '../intake/load';
import { gradesOwnTests } from '../intake/own-tests';
import type { RawFile } from '../model/source';
import type { Assignment } from '../assignment/assignment';
import { InputError } from '../support/input-error';

export type ReadyWork = Extract<Arranged, { kind: 'ready' }> & { files: RawFile[] };

/** A folder or an archive as the grader would run it: with the locked originals laid over it. */
export async function readWork(
  path: string,
  assignment: Assignment,
): Promise<ReadyWork | Extract<Arranged, { kind: 'needs-review' }>> {
  const loaded = await loadAttempt(singleAttempt(path), { withTests: gradesOwnTests(assignment) });
  if (loaded.kind !== 'loaded') return { kind: 'needs-review', reason: loaded.reason };
  const arranged = arrange(loaded.files, assignment);
  return arranged.kind === 'ready' ? { ...arranged, files: loaded.files } : arranged;
}

export async function readReadyWork(path: string, assignment: Assignment): Promise<ReadyWork> {
  const work = await readWork(path, assignment);
  if (work.kind === 'ready') return work;
  throw new InputError(path, work.reason, 'Put that right, and run the command again.');
}
