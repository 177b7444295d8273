import path from 'node:path';
import type { Results } from '../model/results';
import type { SourceFile } from '../model/source';
import { WorkerPool, type Finished } from '../pipeline/pool';
import { startRun } from '../pipeline/run';
import { ungraded } from '../pipeline/ungraded';
import { writeClassReports } from '../publish/class-reports';
import { writeSubmissionPages } from '../publish/pages';
import { clearUpload, writeUpload } from '../publish/upload';
import { finalScore } from '../scoring/final-score';
import { loadEarlierTerms } from '../similarity/earlier-terms';
import { writeSimilarity } from '../similarity/write-similarity';
import { compareText } from '../support/words';
import { releasedOr, retireEarlier } from './earlier-results';
import { graderHash } from './grader-hash';
import { openCourse, type CourseOptions } from './open-course';
import { writeState } from './out-folder';
import { planClass, type PlanOptions } from './plan-class';
import { readRecord, removeStudent } from './records';
import { loadStaffFiles } from './repairs';
import type { ClassSetup, StudentJob, StudentReply } from './student-job';

export interface GradeOptions extends CourseOptions, PlanOptions {
  jobs: number;
  reveal: boolean;
  unconfined: boolean;
  column?: string;
}

export interface GradedClass {
  results: Results;
  /** How many submissions were run, and how many results were reused. */
  counts: { run: number; reused: number };
  notices: string[];
  instructions: string[];
}

export type Progress = <T>(total: number, action: (step: () => void) => Promise<T>) => Promise<T>;

export async function gradeClass(options: GradeOptions, progress: Progress): Promise<GradedClass> {
  const course = openCourse(options);
  const { assignment, outFolder, state } = course;
  const { jobs, listing, roster, warnings } = await planClass(course, options);
  const earlierTerms = await loadEarlierTerms(options.compare ?? [], assignment);
  const setup: ClassSetup = {
    assignment,
    outFolder,
    run: startRun(assignment, { scope: 'all', seed: state.seed, revealed: options.reveal }),
    from: path.resolve(options.submissions),
    graderHash: graderHash(assignment),
    originals: state.remembered.provided === undefined ? [] : await loadStaffFiles(state.remembered.provided),
    allowUnconfined: options.unconfined,
  };

  writeState(outFolder, state);
  const replies = await progress(jobs.length, (step) => gradeStudents(jobs, setup, options.jobs, step));
  const submissions = replies
    .map(({ result }) => (options.keepHigher ? releasedOr(result, course, setup) : result))
    .sort((a, b) => compareText(a.id, b.id));
  const results: Results = { ...setup.run, warnings: [...warnings, ...earlierTerms.warnings], submissions };
  retireEarlier(course, results);
  writeState(outFolder, { ...state, confirmed: confirmedHashes(jobs, replies) });

  // The grades are written before anything else can fail, and again if the upload has something to add.
  clearUpload(outFolder);
  writeClassReports({ outFolder, results });
  const upload = writeUpload({ outFolder, results, listing, roster, column: options.column });
  results.warnings.push(...upload.warnings);
  if (upload.warnings.length > 0) writeClassReports({ outFolder, results });
  await writeSimilarity({
    outFolder,
    run: setup.run,
    assignment,
    students: comparable(replies, outFolder),
    earlier: earlierTerms.entries,
  });

  const handedIn = replies.filter(({ result }) => result.status !== 'missing');
  const run = handedIn.filter(({ wasRun }) => wasRun).length;
  return {
    results,
    counts: { run, reused: handedIn.length - run },
    notices: course.notices,
    instructions: upload.instructions,
  };
}

async function gradeStudents(
  jobs: StudentJob[],
  setup: ClassSetup,
  size: number,
  step: () => void,
): Promise<StudentReply[]> {
  const pool = new WorkerPool<ClassSetup, StudentJob, StudentReply>('student', setup);
  try {
    const finished = await pool.runAll(jobs, size, step);
    return jobs.map((job, index) =>
      replyOf(job, finished[index] ?? { kind: 'crashed', message: 'It was never run.' }, setup),
    );
  } finally {
    await pool.close();
  }
}

function replyOf(
  job: StudentJob,
  finished: Finished<StudentReply>,
  { outFolder, run }: ClassSetup,
): StudentReply {
  if (finished.kind === 'done') return finished.reply;
  const failed = {
    ...ungraded(job.student.id, 'grader-error', finished.message, run.maxScore),
    ...job.student,
  };
  const result = finalScore(failed, job.rulings);
  removeStudent(outFolder, result.id);
  writeSubmissionPages({ outFolder, run, submission: result, sources: [] });
  return { result, wasRun: true };
}

function confirmedHashes(
  jobs: readonly StudentJob[],
  replies: readonly StudentReply[],
): Record<string, string> {
  return Object.fromEntries(
    replies.flatMap(({ result, wasConfirmed }, index) => {
      const stored = jobs[index]?.confirmed;
      const hash = wasConfirmed ? result.hash : stored;
      return typeof hash === 'string' ? [[result.id, hash]] : [];
    }),
  );
}

function comparable(
  replies: readonly StudentReply[],
  outFolder: string,
): Parameters<typeof writeSimilarity>[0]['students'] {
  return replies.flatMap(({ result: { id, name }, fingerprint }) => {
    const loadSources = (): Promise<SourceFile[]> => {
      const arranged = readRecord(outFolder, id)?.work.arranged;
      return Promise.resolve(arranged?.kind === 'ready' ? arranged.sources : []);
    };
    return fingerprint ? [{ id, name, fingerprint, loadSources }] : [];
  });
}
