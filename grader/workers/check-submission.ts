import fs from 'node:fs';
import path from 'node:path';
import { PUBLIC_SEED } from '../judge/planner';
import { needsFixing } from '../model/check-result';
import type { Results, SubmissionResult } from '../model/results';
import type { Assignment } from '../assignment/assignment';
import { startRun } from '../judge/run';
import type { Selection } from '../judge/selection';
import { loadWork } from '../judge/work';
import { WorkPool } from './work-pool';

/** Runs the public checks on one submission, as often as wanted, on a worker that stays warm. */
export class Checker {
  private readonly pool: WorkPool;

  constructor(
    private readonly assignment: Assignment,
    { allowUnconfined } = { allowUnconfined: false },
  ) {
    this.pool = new WorkPool({ assignment, allowUnconfined });
  }

  async check(submission: string, selection?: Selection): Promise<Results> {
    const work = await loadWork(submission, this.assignment);
    const { base, name } = path.parse(path.resolve(submission));
    const id = fs.statSync(submission).isDirectory() ? base : name;
    const run = startRun(this.assignment, { scope: 'public', seed: PUBLIC_SEED, revealed: false });
    const result = await this.pool.grade({ id, work, selection, scope: run.scope, seed: run.seed });
    return { ...run, warnings: [], submissions: [result] };
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}

/** By default for work on its author's own machine, such as their CI runner. */
export async function checkSubmission(
  submission: string,
  assignment: Assignment,
  options = { allowUnconfined: true },
): Promise<Results> {
  const checker = new Checker(assignment, options);
  try {
    return await checker.check(submission);
  } finally {
    await checker.close();
  }
}

export function passesAll(result: SubmissionResult): boolean {
  return result.status === 'graded' && result.violations.length === 0 && !result.checks.some(needsFixing);
}
