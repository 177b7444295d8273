import type { Grader } from '../judge/grader';
import { tuneForMany } from '../workers/optimiser';
import { Runtimes } from '../languages/runtimes';
import { serve } from '../workers/serve';
import { performTask, type GradeWork, type Task, type TaskSetup } from './tasks';

tuneForMany();

serve<TaskSetup, Task, void>((setup) => {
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
});
