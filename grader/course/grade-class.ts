import path from 'node:path';
import { gradesOwnTests } from '../intake/own-tests';
import { discoverClass, type ClassListing } from '../intake/discover';
import { openAssignment } from '../judge/open-assignment';
import { startRun } from '../judge/run';
import { identifyToolchains } from '../languages/runtimes';
import { CLOSE_PAIRS_FILE } from '../similarity/close-pairs';
import { loadEarlierTerms } from '../similarity/earlier-terms';
import type { Work } from '../similarity/work';
import { writeSimilarity } from '../similarity/write-similarity';
import type { Assignment } from '../assignment/assignment';
import { shippedAssignments } from '../assignment/locate';
import { InputError } from '../support/input-error';
import { counted } from '../support/words';
import { confirm, studentsNamed } from './confirm';
import { Course } from './course';
import type { Derived } from './derive';
import { graderHash } from './grader-hash';
import { copyInputs, locationsIn, readInputs, rememberOptions, type GivenOptions } from './inputs';
import { claimFolder, newSeed, refuseToOverwrite } from './out-folder';
import { publishClass, type PublishedClass } from './publish-class';
import { addDownload, readDownloads, storeWork, type Download } from './record/downloads';
import { migrateFirstFormat } from './record/first-format';
import { inCache, writeJson } from './record/folder';
import { withLock } from './record/lock';
import {
  assignmentOf,
  FILE_OPTIONS,
  locationOf,
  placeOf,
  readSettings,
  writeSettings,
  type Settings,
} from './record/settings';
import { runWhatIsDue, startPool, type RunCounts, type Workers } from './run-class';
import { readTables, TableMarks } from './table-marks';
import type { TaskSetup } from './tasks';

export interface GradeOptions extends GivenOptions {
  out: string;
  /** Neither is needed for a folder that has been graded into. */
  submissions?: string;
  assignment?: string;
  seed?: string;
  /** Students whose held grades staff confirm; an empty list means all that the last run showed. */
  confirm?: string[];
  jobs: number;
  reveal: boolean;
  unconfined: boolean;
}

export interface GradedClass extends Omit<PublishedClass, 'derived'> {
  counts: RunCounts;
}

export interface Surroundings {
  progress: <T>(total: number, action: (step: () => void) => Promise<T>) => Promise<T>;
  onWait: () => void;
  /** For the assignment that the folder remembers, whose tests may have been edited since. */
  refreshTests?: (assignment: string) => Promise<void>;
  startWorkers?: (setup: TaskSetup, size: number) => Workers;
}

/** Adds a download to the record, runs what has not been run, and publishes the whole class. */
export async function gradeClass(given: GradeOptions, surroundings: Surroundings): Promise<GradedClass> {
  const inputs = [...FILE_OPTIONS.map((name) => given[name]), given.compare].flatMap((each) => each || []);
  refuseToOverwrite(given.out, given.submissions, inputs);
  const outFolder = path.resolve(given.out);
  return withLock(outFolder, surroundings.onWait, () => gradeLocked(outFolder, given, surroundings));
}

async function gradeLocked(
  outFolder: string,
  given: GradeOptions,
  { progress, refreshTests, startWorkers = startPool }: Surroundings,
): Promise<GradedClass> {
  const last = given.assignment === undefined ? readSettings(outFolder) : undefined;
  if (last) await refreshTests?.(assignmentOf(outFolder, last));
  const { assignment, settings: planned, notices } = planRun(outFolder, given);
  const { options } = planned;

  // Every input is read before anything is written, so that bad input changes nothing.
  const ignore = [outFolder, ...locationsIn(outFolder, options)];
  const listing =
    given.submissions === undefined
      ? undefined
      : await discoverClass(given.submissions, assignment, { ignore });
  const source = placeOf(outFolder, given.submissions ?? '').relative;
  const inputs = await readInputs(outFolder, options);
  const downloads = [...readDownloads(outFolder), ...(listing ? [preview(source, listing)] : [])];
  const previewed = new Course(outFolder, planned, { ...inputs, downloads });
  const tables = await readTables(previewed, () => assignment);
  const named = (given.confirm ?? []).flatMap((typed) => studentsNamed(previewed, typed));
  const earlierTerms = await loadEarlierTerms(
    options.compare.map((place) => locationOf(outFolder, place)),
    assignment,
  );

  claimFolder(outFolder);
  const settings = { ...planned, copies: copyInputs(outFolder, options, inputs.originals) };
  writeSettings(outFolder, settings);
  if (listing)
    addDownload(outFolder, {
      formatVersion: 1,
      source,
      listing: await storeWork(outFolder, listing, gradesOwnTests(assignment)),
    });
  const course = new Course(outFolder, settings, { ...inputs, downloads: readDownloads(outFolder) });
  const tableMarks = new TableMarks(course, tables);

  const toolchains = await identifyToolchains(assignment.manifest.languages);
  const { perform, close } = startWorkers(
    { outFolder, settings, assignment, toolchains, allowUnconfined: given.unconfined },
    given.jobs,
  );
  try {
    const counts = await runWhatIsDue(course, toolchains, (tasks) =>
      progress(tasks.length, (step) => perform(tasks, step)),
    );
    tableMarks.save();
    if (given.confirm) notices.push(...confirm(course, named));
    const { derived, ...published } = await publishClass(course, {
      warnings: [...tables.warnings, ...earlierTerms.warnings],
      writeAll: async (tasks) => {
        const failure = (await perform(tasks)).find((each) => each !== undefined);
        if (failure !== undefined) throw new Error(failure);
      },
    });
    await close();
    const pairs = await writeSimilarity({
      outFolder,
      run: settings.run,
      assignment,
      students: comparable(course, derived),
      earlier: earlierTerms.entries,
    });
    writeJson(inCache(outFolder, CLOSE_PAIRS_FILE), pairs);
    return {
      ...published,
      counts,
      notices: [...notices, ...aboutKept(previewed, given.submissions), ...published.notices],
    };
  } finally {
    await close();
  }
}

function planRun(
  outFolder: string,
  given: GradeOptions,
): { assignment: Assignment; settings: Settings; notices: string[] } {
  const last = readSettings(outFolder) ?? migrateFirstFormat(outFolder);
  const wanted = given.assignment ?? (last && assignmentOf(outFolder, last));
  if (wanted === undefined || (last === undefined && given.submissions === undefined)) {
    const fix =
      'Give the submissions and the assignment, as in: fairmark grade class.zip -a ./lab --out marks';
    throw new InputError(given.out, 'nothing has been graded into it yet.', fix);
  }
  const assignment = openAssignment(wanted);
  const { id } = assignment.manifest;
  if (last !== undefined && last.run.assignment !== id)
    throw new InputError(
      given.out,
      `it holds the grades of ${last.run.assignment}.`,
      `Give ${id} a folder of its own.`,
    );

  const { options, notices } = rememberOptions(outFolder, given, last?.options);
  const seed = given.seed ?? last?.run.seed ?? newSeed();
  if (last !== undefined && seed !== last.run.seed)
    notices.push('The seed has changed, so all work is graded on new cases.');
  const settings: Settings = {
    formatVersion: 1,
    run: startRun(assignment, { scope: 'all', seed, revealed: given.reveal }),
    assignmentFolder: shippedAssignments().includes(wanted)
      ? undefined
      : placeOf(outFolder, assignment.folders.fixtures),
    graderHash: graderHash(assignment),
    options,
  };
  return { assignment, settings, notices };
}

/** Enough to tell who is in the class, before any work is stored. */
function preview(source: string, listing: ClassListing): Download {
  const entries = listing.entries.map((entry) => ({
    ...entry,
    attempts: entry.attempts.map(() => ({ work: '' })),
  }));
  return { formatVersion: 1, source, listing: { ...listing, entries } };
}

function aboutKept({ members, downloads }: Course, submissions: string | undefined): string[] {
  const kept = members.filter(
    ({ attempts }) =>
      attempts.length > 0 && attempts.every(({ download }) => download < downloads.length - 1),
  );
  return submissions === undefined || kept.length === 0
    ? []
    : [
        `Kept from earlier runs, as ${submissions} does not hold them: ${counted(kept.length, 'submission')}.`,
      ];
}

/** A group's work is compared once, under its first member. */
function comparable({ runs }: Course, derived: readonly Derived[]): Work[] {
  const groups = new Set<string>();
  return derived.flatMap(({ final: { id, name, group }, subject }) => {
    const fingerprint = subject && runs.get(subject.key)?.fingerprint;
    if (fingerprint === undefined || (group !== undefined && groups.has(group))) return [];
    if (group !== undefined) groups.add(group);
    return [
      {
        id,
        name: group ?? name,
        fingerprint,
        loadSources: () => Promise.resolve(runs.sourcesOf(subject?.key)),
      },
    ];
  });
}
