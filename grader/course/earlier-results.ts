import { idKey } from '../intake/unique-ids';
import type { Results, SubmissionResult } from '../model/results';
import { writeSubmissionPages } from '../publish/pages';
import { scoreChanges } from '../scoring/changes';
import type { Course } from './open-course';
import { keepInHistory } from './out-folder';
import { removeStudent } from './records';
import type { ClassSetup } from './student-job';

/** Under --keep-higher, a released grade also outlives work that can no longer be graded. */
export function releasedOr(
  result: SubmissionResult,
  { earlier }: Course,
  { outFolder, run }: ClassSetup,
): SubmissionResult {
  if (result.status === 'graded') return result;
  const released = earlier?.submissions.find(({ id }) => id === result.id);
  if (released?.status !== 'graded') return result;
  const message = `The earlier grade stands, as this time it is ${result.status}: ${result.reason}`;
  const holds = released.attention.filter(({ holdsUpload }) => holdsUpload);
  const submission: SubmissionResult = {
    ...released,
    attention: [...holds, { kind: 'other', message, holdsUpload: false }],
  };
  removeStudent(outFolder, result.id);
  writeSubmissionPages({ outFolder, run, submission, sources: [] });
  return submission;
}

/** Notes what moved, and keeps the earlier results if they say anything that the new ones do not. */
export function retireEarlier({ earlier, outFolder }: Course, results: Results): void {
  if (earlier === undefined) return;
  results.changes = scoreChanges(earlier.submissions, results.submissions);
  const hashes = new Map(results.submissions.map(({ id, hash }) => [id, hash]));
  const isSame =
    results.changes.length === 0 &&
    earlier.suiteHash === results.suiteHash &&
    earlier.seed === results.seed &&
    earlier.submissions.length === hashes.size &&
    earlier.submissions.every(({ id, hash }) => hashes.has(id) && hashes.get(id) === hash);
  if (!isSame) keepInHistory(outFolder, earlier);
  const names = new Set([...hashes.keys()].map(idKey));
  for (const { id } of earlier.submissions) if (!names.has(idKey(id))) removeStudent(outFolder, id);
}
