import type { SubmissionResult } from '../model/results';
import { rawFiles, workOf } from '../judge/work';
import type { WorkPool } from '../workers/work-pool';
import type { Assignment } from '../assignment/assignment';
import type { SelfTest } from './self-tests';

export interface SelfTestResult {
  selfTest: SelfTest;
  result: SubmissionResult;
  /** Empty when the result is as it should be. */
  faults: string[];
}

export async function runSelfTests(
  selfTests: readonly SelfTest[],
  assignment: Assignment,
  pool: WorkPool,
  options: { jobs: number; onEach: () => void },
): Promise<SelfTestResult[]> {
  const jobs = selfTests.map(({ id, files, scope, seed }) => ({
    id,
    scope,
    seed,
    work: workOf(rawFiles(files), assignment),
  }));
  const results = await pool.gradeAll(jobs, options.jobs, options.onEach);
  return selfTests.flatMap((selfTest, index) => {
    const result = results[index];
    if (result === undefined) return [];
    const faults =
      result.status === 'graded' ? selfTest.expectation(result) : [`is ${result.status}: ${result.reason}`];
    return [{ selfTest, result, faults }];
  });
}
