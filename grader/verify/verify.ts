import type { SubmissionResult } from '../model/results';
import { rawFiles, workOf } from '../pipeline/work';
import type { WorkPool } from '../pipeline/work-pool';
import type { Assignment } from '../suite/assignment';
import type { Proof } from './proofs';

export interface Proved {
  proof: Proof;
  result: SubmissionResult;
  /** Empty when the result is as it should be. */
  faults: string[];
}

export async function runProofs(
  proofs: readonly Proof[],
  assignment: Assignment,
  pool: WorkPool,
  options: { jobs: number; onEach: () => void },
): Promise<Proved[]> {
  const jobs = proofs.map(({ id, files, scope, seed }) => ({
    id,
    scope,
    seed,
    work: workOf(rawFiles(files), assignment),
  }));
  const results = await pool.gradeAll(jobs, options.jobs, options.onEach);
  return proofs.flatMap((proof, index) => {
    const result = results[index];
    if (result === undefined) return [];
    const faults =
      result.status === 'graded' ? proof.expectation(result) : [`is ${result.status}: ${result.reason}`];
    return [{ proof, result, faults }];
  });
}
