import type { Grader } from '../pipeline/grader';
import { tuneForMany } from '../pipeline/optimiser';
import { Runtimes } from '../pipeline/runtimes';
import { serve } from '../pipeline/serve';
import { StudentGrader } from './student-grader';
import type { ClassSetup, StudentJob, StudentReply } from './student-job';

tuneForMany();

serve<ClassSetup, StudentJob, StudentReply>((setup) => {
  const runtimes = new Runtimes(setup);
  let grader: Grader | undefined;
  // Loaded on first use: a regrade may have nothing to run.
  const students = new StudentGrader(
    setup,
    async () =>
      (grader ??= new (await import('../pipeline/grader.js')).Grader(setup.assignment, setup.run, runtimes)),
  );
  return { handle: (job) => students.grade(job), close: () => runtimes.close() };
});
