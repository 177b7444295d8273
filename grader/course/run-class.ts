import { WorkerPool } from '../workers/pool';
import { ungraded } from '../judge/ungraded';
import type { Toolchains } from '../languages/runtimes';
import type { Course } from './course';
import type { Subject } from './runs';
import type { Perform, Task, TaskSetup } from './tasks';

/** How many submissions were run, and how many results were reused. */
export interface RunCounts {
  run: number;
  reused: number;
}

export interface Workers {
  perform: Perform;
  close: () => Promise<void>;
}

export function startPool(setup: TaskSetup, size: number): Workers {
  const pool = new WorkerPool<TaskSetup, Task, void>('student', setup);
  return {
    perform: async (tasks, step) =>
      (await pool.runAll(tasks, size, step)).map((each) =>
        each.kind === 'crashed' ? each.message : undefined,
      ),
    close: () => pool.close(),
  };
}

/** Makes every run that the class's results need and the cache lacks. */
export async function runWhatIsDue(
  course: Course,
  toolchains: Toolchains,
  perform: Perform,
): Promise<RunCounts> {
  const handIns = course.members
    .filter(({ id }) => course.finder.groupOf(id)[0] === id)
    .map(({ id }) => course.subjectsOf(id));
  const subjects = new Map(
    course.members.flatMap(({ id }) => course.subjectsOf(id)).map((each) => [each.key, each]),
  );
  const due = [...subjects.values()].filter(({ key }) => !course.runs.isCurrent(key, toolchains));
  await runSubjects(course, due, perform);
  const keys = new Set(due.map(({ key }) => key));
  const run = handIns.filter((each) => each.some(({ key }) => keys.has(key))).length;
  return { run, reused: handIns.filter((each) => each.length > 0).length - run };
}

/** A run that fails is kept as a grader error. */
export async function runSubjects(course: Course, due: readonly Subject[], perform: Perform): Promise<void> {
  const failures = await perform(due.map((subject) => ({ kind: 'run', subject })));
  for (const [at, { key, work }] of due.entries()) {
    const failure = failures[at];
    if (failure === undefined) continue;
    const result = { ...ungraded('', 'grader-error', failure, course.run.maxScore), hash: work };
    course.runs.set(key, { isRepeatable: false, result }, []);
  }
}
