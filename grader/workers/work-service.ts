import type { Run, SubmissionResult } from '../model/results';
import type { Assignment } from '../assignment/assignment';
import { Grader } from '../judge/grader';
import { Runtimes, type RuntimeOptions } from '../languages/runtimes';
import type { Selection } from '../judge/selection';
import type { Service } from './serve';
import type { Work } from '../judge/work';

export interface WorkSetup extends RuntimeOptions {
  assignment: Assignment;
}

export interface WorkJob extends Pick<Run, 'scope' | 'seed'> {
  id: string;
  work: Work;
  selection?: Selection;
}

/** What a worker does for a WorkPool. */
export function workService(setup: WorkSetup): Service<WorkJob, SubmissionResult> {
  const runtimes = new Runtimes(setup);
  let current: { key: string; grader: Grader } | undefined;
  return {
    handle: async ({ id, work, selection, scope, seed }) => {
      const key = `${scope} ${seed}`;
      if (current?.key !== key) {
        await current?.grader.close();
        current = { key, grader: new Grader(setup.assignment, { scope, seed }, runtimes) };
      }
      return current.grader.grade(id, work, selection);
    },
    close: async () => {
      await current?.grader.close();
      await runtimes.close();
    },
  };
}
