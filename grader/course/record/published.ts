import { Type, type Static } from '@sinclair/typebox';
import type { Results, SubmissionResult } from '../../model/results';
import { closed, FILE_HEADER } from '../../support/schema';
import { confirmableIn } from '../decisions';
import { inRecord, readFactIfAny, writeJson } from './folder';

/** What staff were last shown of one student. */
const Shown = closed({
  id: Type.String(),
  work: Type.String(),
  status: Type.String(),
  score: Type.Union([Type.Number(), Type.Null()]),
  checks: Type.Array(closed({ id: Type.String(), score: Type.Number() })),
  holds: Type.Array(Type.String(), { description: 'Those that a confirmation would release.' }),
  released: Type.Optional(
    closed({ score: Type.Number(), work: Type.String() }, 'The last score that was fit to upload.'),
  ),
});
export type Shown = Static<typeof Shown>;

const Published = closed({
  ...FILE_HEADER,
  gradedAt: Type.String(),
  suiteHash: Type.String(),
  seed: Type.String(),
  students: Type.Array(Shown),
});
export type Published = Static<typeof Published>;

export function readPublished(outFolder: string): Published | undefined {
  return readFactIfAny(Published, inRecord(outFolder, 'published.json'));
}

export function writePublished(
  outFolder: string,
  { gradedAt, suiteHash, seed }: Results,
  students: Shown[],
): void {
  const published: Published = { formatVersion: 1, gradedAt, suiteHash, seed, students };
  writeJson(inRecord(outFolder, 'published.json'), published);
}

export function shownOf(result: SubmissionResult, work: string, before?: Shown): Shown {
  const { id, status, score } = result;
  const holds = result.attention.filter(({ holdsUpload }) => holdsUpload);
  const checks = result.checks.map((check) => ({ id: check.id, score: check.score }));
  const released = score === null || holds.length > 0 ? before?.released : { score, work };
  return { id, work, status, score, checks, holds: confirmableIn(holds), released };
}
