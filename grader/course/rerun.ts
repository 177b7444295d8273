import type { Results, SubmissionResult } from '../model/results';
import { openAssignment } from '../pipeline/open-assignment';
import { WorkPool } from '../pipeline/work-pool';
import { scoreChanges } from '../scoring/changes';
import { InputError } from '../support/input-error';
import { graderHash } from './grader-hash';
import { readResults, readState } from './out-folder';
import { readRecord } from './records';
import { StudentFinder } from './student-finder';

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
  const [state, earlier] = [readState(options.out), readResults(options.out)];
  if (state === undefined || earlier === undefined) {
    throw new InputError(
      options.out,
      'it holds no finished run.',
      'Give the folder that `fairmark grade` had as --out.',
    );
  }
  const found = new StudentFinder(earlier.submissions).find(options.student);
  if (found.kind === 'unknown') throw new InputError(options.out, `${found.cause}.`, found.fix);
  const released = earlier.submissions.find(({ id }) => id === found.id);
  const record = readRecord(options.out, found.id);
  if (
    released === undefined ||
    record === undefined ||
    record.result.status === 'missing' ||
    record.result.hash !== released.hash
  ) {
    throw new InputError(
      options.out,
      `it holds no graded work of ${found.id}.`,
      'Run `fairmark grade` on it first.',
    );
  }

  const assignment = openAssignment(options.assignment ?? state.assignmentPath);
  const pool = new WorkPool({ assignment, allowUnconfined: options.unconfined });
  const again = await pool
    .grade({ id: found.id, work: record.work, scope: 'all', seed: earlier.seed })
    .finally(() => pool.close());
  const differences = differencesBetween(record.result, again);
  const changed = [
    ...(assignment.hash === earlier.suiteHash ? [] : ['the suite']),
    ...(graderHash(assignment) === record.graderHash ? [] : ['the grader']),
  ];
  const submissions = [differences.length === 0 ? released : { ...again, name: released.name }];
  return {
    results: { ...earlier, revealed: options.reveal, warnings: [], changes: undefined, submissions },
    differences,
    changed,
  };
}

function differencesBetween(before: SubmissionResult, after: SubmissionResult): string[] {
  return scoreChanges([before], [after]).flatMap((change) => [
    `score: was ${change.before ?? before.status}, now ${change.after ?? after.status}`,
    ...change.checks.map((check) => `${check.id}: was ${check.before}, now ${check.after}`),
  ]);
}
