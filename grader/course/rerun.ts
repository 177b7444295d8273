import type { Results, SubmissionResult } from '../model/results';
import { openAssignment } from '../judge/open-assignment';
import { WorkPool } from '../workers/work-pool';
import { scoreChanges } from '../scoring/changes';
import { InputError } from '../support/input-error';
import { graderHash } from './grader-hash';
import { openCourse } from './open-course';
import { assignmentOf } from './record/settings';
import { workFor } from './tasks';

export interface RerunOptions {
  out: string;
  student: string;
  assignment?: string;
  reveal: boolean;
  unconfined: boolean;
}

export interface Rerun {
  /** With one submission: the recorded grade if the rerun agrees with it, and otherwise the rerun. */
  results: Results;
  /** How the rerun differs from the recorded run, before any policy or override. */
  differences: string[];
  /** What has changed since the work was graded. */
  changed: string[];
}

/** Runs one student's stored work again on the course seed. It changes no grade. */
export async function rerunStudent(options: RerunOptions): Promise<Rerun> {
  const course = await openCourse(options.out);
  const { outFolder, settings, run } = course;
  const found = course.finder.find(options.student);
  if (found.kind === 'unknown') throw new InputError(options.out, `${found.cause}.`, found.fix);
  const { id } = found;
  const { final, subject } = course.derive(id);
  const recorded = subject && course.runs.get(subject.key)?.result;
  if (subject === undefined || recorded === undefined)
    throw new InputError(
      options.out,
      `it holds no graded work of ${id}.`,
      'Run `fairmark grade` on it first.',
    );

  const assignment = openAssignment(options.assignment ?? assignmentOf(outFolder, settings));
  const { work } = workFor(subject, { outFolder, settings, assignment });
  const pool = new WorkPool({ assignment, allowUnconfined: options.unconfined });
  const again = await pool.grade({ id, work, scope: 'all', seed: run.seed }).finally(() => pool.close());
  const differences = differencesBetween({ ...recorded, id }, again);
  const changed = [
    ...(assignment.hash === run.suiteHash ? [] : ['the suite']),
    ...(graderHash(assignment) === settings.graderHash ? [] : ['the grader']),
  ];
  const submissions = [differences.length === 0 ? final : { ...again, name: final.name }];
  return { results: { ...run, revealed: options.reveal, warnings: [], submissions }, differences, changed };
}

function differencesBetween(before: SubmissionResult, after: SubmissionResult): string[] {
  return scoreChanges([before], [after]).flatMap((change) => [
    `score: was ${change.before ?? before.status}, now ${change.after ?? after.status}`,
    ...change.checks.map((check) => `${check.id}: was ${check.before}, now ${check.after}`),
  ]);
}
