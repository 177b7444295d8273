import type { Grader } from '../judge/grader';
import { Runtimes } from '../languages/runtimes';
import type { Service } from '../workers/serve';
import { performTask, type GradeWork, type Task, type TaskSetup } from './tasks';

/** What a worker does for a class. */
export function taskService(setup: TaskSetup): Service<Task, void> {
  const runtimes = new Runtimes(setup);
  let grader: Grader | undefined;
  const grade: GradeWork = async (work) => {
    // Loaded on first use: a regrade may have nothing to run.
    grader ??= new (await import('../judge/grader.js')).Grader(
      setup.assignment,
      setup.settings.run,
      runtimes,
    );
    return grader.grade('', work);
  };
  return { handle: (task) => performTask(task, setup, grade), close: () => runtimes.close() };
}
