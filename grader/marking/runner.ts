import type { Course } from '../course/course';
import { gradeClass, type GradedClass, type Surroundings } from '../course/grade-class';
import { graderHash } from '../course/grader-hash';
import { assignmentOf } from '../course/record/settings';
import { runSubjects, startPool } from '../course/run-class';
import type { TaskSetup } from '../course/tasks';
import { openAssignment } from '../judge/open-assignment';
import { identifyToolchains } from '../languages/runtimes';
import { InputError } from '../support/input-error';
import { defaultJobs } from '../workers/pool';

export interface RunnerOptions extends Surroundings {
  unconfined: boolean;
}

/** Runs the code that a choice or a repair has changed, under the conditions of the last grading. */
export class Runner {
  constructor(readonly options: RunnerOptions) {}

  /** Refuses if a run made now would not be comparable with the rest of the class. */
  async setUp({ outFolder, settings }: Course): Promise<TaskSetup> {
    const assignment = openAssignment(assignmentOf(outFolder, settings));
    if (assignment.hash !== settings.run.suiteHash || graderHash(assignment) !== settings.graderHash) {
      const cause =
        'it was graded with another version of the assignment or of fairmark, so no work can be run on its own.';
      throw new InputError('This class', cause, 'Press "Grade again" on the Finish page first.');
    }
    const toolchains = await identifyToolchains(assignment.manifest.languages);
    return { outFolder, settings, assignment, toolchains, allowUnconfined: this.options.unconfined };
  }

  /** Work that cannot be run here stays without a grade, and its page says so. */
  async runMissing(course: Course, ids: readonly string[]): Promise<void> {
    const subjects = new Map(ids.flatMap((id) => course.subjectsOf(id)).map((each) => [each.key, each]));
    const due = [...subjects.values()].filter(({ key }) => course.runs.get(key) === undefined);
    if (due.length === 0) return;
    const { startWorkers = startPool, progress } = this.options;
    try {
      const { perform, close } = startWorkers(await this.setUp(course), defaultJobs());
      await runSubjects(course, due, (tasks) =>
        progress(tasks.length, (step) => perform(tasks, step)),
      ).finally(close);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }

  gradeAgain({ outFolder, run }: Course): Promise<GradedClass> {
    const { unconfined } = this.options;
    return gradeClass(
      { out: outFolder, jobs: defaultJobs(), reveal: run.revealed, unconfined },
      this.options,
    );
  }
}
