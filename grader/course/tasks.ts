import type { Toolchains } from '../languages/runtimes';
import type { LockedEdit, Run, SubmissionResult } from '../model/results';
import type { RuntimeOptions } from '../languages/runtimes';
import { unreadableWork, workOf, type Work } from '../judge/work';
import { highlight } from '../publish/html/highlight';
import { writeSubmissionPages } from '../publish/pages';
import { fingerprint } from '../similarity/fingerprint';
import type { Assignment } from '../assignment/assignment';
import type { Settings } from './record/settings';
import { WorkStore } from './record/work-store';
import { withRepairs, type Repaired } from './repairs';
import { RunCache, type Subject } from './runs';

export interface TaskSetup extends RuntimeOptions {
  outFolder: string;
  settings: Settings;
  assignment: Assignment;
  toolchains?: Toolchains;
}

export interface PagesTask {
  kind: 'pages';
  submission: SubmissionResult;
  subject?: string;
}

/** What is worth doing on several cores. A task reads the output folder and writes its outcome there. */
export type Task = { kind: 'run'; subject: Subject } | PagesTask;

/** Does the tasks, and tells for each why it failed, if it did. */
export type Perform = (tasks: Task[], step?: () => void) => Promise<(string | undefined)[]>;

export type GradeWork = (work: Work) => Promise<SubmissionResult>;

export async function performTask(task: Task, setup: TaskSetup, grade: GradeWork): Promise<void> {
  const { outFolder, settings, toolchains } = setup;
  const runs = new RunCache(outFolder, settings);
  if (task.kind === 'pages') return writePages(task, outFolder, settings.run, runs);

  const { work, repairs } = workFor(task.subject, setup);
  const graded = await grade(work);
  const result = graded.status === 'graded' && repairs.length > 0 ? { ...graded, repairs } : graded;
  const ready = work.arranged.kind === 'ready' ? work.arranged : undefined;
  const print = ready && (await fingerprint(ready.sources, ready.language));
  runs.set(
    task.subject.key,
    {
      toolchain: result.language && toolchains?.[result.language],
      isRepeatable: isRepeatable(result, work),
      result,
      fingerprint: print,
    },
    ready?.sources ?? [],
  );
}

export function writePages(
  { submission, subject }: PagesTask,
  outFolder: string,
  run: Run,
  runs: RunCache,
): void {
  writeSubmissionPages({ outFolder, run, submission, sources: runs.sourcesOf(subject), highlight });
}

/** The stored files, with staff's choices and repairs, ready to grade. */
export function workFor(
  subject: Subject,
  { outFolder, settings, assignment }: Pick<TaskSetup, 'outFolder' | 'settings' | 'assignment'>,
): { work: Work; repairs: LockedEdit[] } {
  const { unreadable, choose } = subject;
  if (unreadable !== undefined && subject.repairs.length === 0)
    return { work: unreadableWork(unreadable), repairs: [] };

  const { files, repairs } = repairedFiles(subject, outFolder);
  const provided = settings.copies?.provided;
  const originals = provided === undefined ? [] : new WorkStore(outFolder).read({ work: provided });
  const work = workOf(files, assignment, [], { choose, originals });
  // The hash names what the student handed in, not what staff made of it.
  return { work: { ...work, hash: subject.work }, repairs };
}

export function repairedFiles(subject: Subject, outFolder: string): Repaired {
  const store = new WorkStore(outFolder);
  const fixes = subject.repairs.map(({ path, files }) => ({
    location: path,
    files: store.read({ work: files }),
  }));
  return withRepairs(subject.unreadable === undefined ? store.read(subject) : [], fixes, subject.choose);
}

/** A refusal may end with an installation or a flag, and a fault of the machine may not come again. */
function isRepeatable(result: SubmissionResult, work: Work): boolean {
  if (result.status === 'graded') return !result.attention.some(({ kind }) => kind === 'time-limit');
  return result.status === 'needs-review' && work.arranged.kind === 'needs-review';
}
