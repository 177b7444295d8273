import fs from 'node:fs';
import path from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import type { ClassEntry, System } from '../../intake/listing';
import { Results, SubmissionResult } from '../../model/results';
import { pageName } from '../../publish/page-name';
import { Fingerprint } from '../../similarity/fingerprint';
import { groupBy } from '../../support/group-by';
import { hashOf } from '../../support/hash';
import { tagged } from '../../support/schema';
import { RUN_HOLDS } from '../decisions';
import { addDownload, unreadableAttempt, type StoredAttempt } from './downloads';
import { inCache, namesIn, readCached, readFactIfAny } from './folder';
import { appendMarks, COMMAND_LINE } from './marks';
import { readPublished, shownOf, writePublished } from './published';
import { CompiledWork, rebuiltFiles } from './rebuilt-work';
import { FILE_OPTIONS, placeOf, writeSettings, type Options, type Place, type Settings } from './settings';
import { WorkStore } from './work-store';

const Texts = Type.Record(Type.String(), Type.String());
const FirstState = Type.Object({
  assignment: Type.String(),
  assignmentPath: Type.String(),
  seed: Type.String(),
  remembered: Texts,
  confirmed: Texts,
});

const FirstRecord = Type.Object({
  from: Type.String(),
  markedLate: Type.Boolean(),
  work: Type.Object({
    hash: Type.String({ pattern: '^([0-9a-f]{64})?$' }),
    files: Type.Array(Type.String()),
    arranged: tagged('kind', [
      CompiledWork,
      Type.Object({ kind: Type.Literal('needs-review'), reason: Type.String() }),
    ]),
  }),
  result: SubmissionResult,
  fingerprint: Type.Optional(Fingerprint),
});
type FirstRecord = Static<typeof FirstRecord>;

const SYSTEMS = ['canvas', 'moodle', 'brightspace', 'sakai'] as const;
const NOT_KEPT = 'Its files were not kept. Grade the download that holds it again.';

export function readFirstRecord(outFolder: string, id: string): FirstRecord | undefined {
  return readCached(FirstRecord, inCache(outFolder, 'students', `${pageName(id)}.json`));
}

/**
 * Makes a record from a folder in the first format, which kept one run for each student in .fairmark/. It changes
 * none of that, and writes the settings last, so that it can be interrupted and repeated.
 */
export function migrateFirstFormat(outFolder: string): Settings | undefined {
  const state = readFactIfAny(FirstState, inCache(outFolder, 'course.json'));
  const results = readFactIfAny(Results, path.join(outFolder, 'results.json'));
  const assignment = results?.assignment ?? state?.assignment;
  const seed = state?.seed ?? results?.seed;
  if (assignment === undefined || seed === undefined) return undefined;

  // A record that has only lost its settings needs no more than the seed.
  const hasRecord = state === undefined && readPublished(outFolder) !== undefined;
  const submissions = hasRecord ? [] : (results?.submissions ?? []);
  const works = addAttempts(outFolder, submissions, state?.remembered.roster !== undefined);
  const at = results?.gradedAt ?? new Date().toISOString();
  appendMarks(
    outFolder,
    Object.entries(state?.confirmed ?? {}).map(([student, work]) => ({
      id: hashOf([student, work]),
      by: COMMAND_LINE,
      at,
      student,
      work,
      decision: { action: 'confirm', reasons: [...RUN_HOLDS], reason: '' },
    })),
  );
  if (results && !hasRecord)
    writePublished(
      outFolder,
      results,
      submissions.map((each) => shownOf(each, works.get(each.id) ?? '')),
    );

  const options: Options = { compare: [], keepHigher: submissions.some(wasKeptHigher) };
  for (const name of FILE_OPTIONS) {
    const location = state?.remembered[name];
    if (location !== undefined) options[name] = earlierPlace(outFolder, location);
  }
  const {
    title = assignment,
    maxScore = 0,
    suiteHash = '',
    graderVersion = '',
    revealed = false,
  } = results ?? {};
  const folder = state?.assignmentPath ?? assignment;
  const settings: Settings = {
    formatVersion: 1,
    run: {
      formatVersion: 1,
      assignment,
      title,
      scope: 'all',
      maxScore,
      seed,
      suiteHash,
      graderVersion,
      gradedAt: at,
      revealed,
    },
    assignmentFolder: folder === assignment ? undefined : earlierPlace(outFolder, folder),
    graderHash: '',
    options,
  };
  writeSettings(outFolder, settings);
  return settings;
}

/** Returns each student's work. */
function addAttempts(
  outFolder: string,
  submissions: readonly SubmissionResult[],
  hasRoster: boolean,
): Map<string, string> {
  const store = new WorkStore(outFolder);
  const handed = submissions.flatMap((submission) => {
    const { id, name, email } = submission;
    const record = readFirstRecord(outFolder, id);
    const isMissing = (record?.result ?? submission).status === 'missing';
    if (isMissing && hasRoster) return [];
    const entry: ClassEntry<StoredAttempt> = {
      id,
      name,
      email,
      attempts: isMissing ? [] : [attemptOf(submission, record, store)],
    };
    return [{ entry, source: record ? earlierPlace(outFolder, record.from).relative : 'results.json' }];
  });
  // Only the upload tells which system's ids these are.
  const uploads = namesIn(path.join(outFolder, 'upload'), '.zip');
  const system: System = SYSTEMS.find((each) => uploads.some((name) => name.startsWith(each))) ?? 'folder';
  for (const [source, all] of groupBy(handed, (each) => each.source)) {
    const listing = { system, entries: all.map(({ entry }) => entry), warnings: [] };
    addDownload(outFolder, { formatVersion: 1, source, listing });
  }
  return new Map(handed.map(({ entry }) => [entry.id, entry.attempts[0]?.work ?? '']));
}

function attemptOf(
  { submittedAt, hash }: SubmissionResult,
  record: FirstRecord | undefined,
  store: WorkStore,
): StoredAttempt {
  const arranged = record?.work.arranged ?? { kind: 'needs-review', reason: NOT_KEPT };
  const handIn = { submittedAt, markedLate: record?.markedLate, rebuilt: true };
  const work = record ? record.work.hash : hash;
  if (arranged.kind === 'needs-review') {
    if (work) store.add([], { work, rebuilt: true });
    return { ...handIn, ...unreadableAttempt(arranged.reason), ...(work && { work }) };
  }
  const repairs = (record?.result.status === 'graded' && record.result.repairs) || [];
  const files = rebuiltFiles(arranged, record?.work.files ?? [], repairs);
  return { ...handIn, work: store.add(files, { work: work ?? '', rebuilt: true }) };
}

// The first format forgot the option, but its results show where it was at work.
function wasKeptHigher(submission: SubmissionResult): boolean {
  return (
    submission.status === 'graded' &&
    (submission.adjustments.some(({ kind }) => kind === 'keep-higher') ||
      submission.attention.some(({ message }) => message.startsWith('The earlier grade stands')))
  );
}

/** The first format's paths were absolute. What is no longer there has most likely moved with the output folder. */
function earlierPlace(outFolder: string, absolute: string): Place {
  const parts = absolute.split(/[\\/]/);
  const moved = parts.map((_, at) => path.join(outFolder, '..', ...parts.slice(at)));
  return placeOf(outFolder, [absolute, ...moved].find((each) => fs.existsSync(each)) ?? absolute);
}
