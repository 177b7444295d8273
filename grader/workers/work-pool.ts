import type { SubmissionResult } from '../model/results';
import { WorkerPool, type Finished } from './pool';
import { ungraded } from '../judge/ungraded';
import type { WorkJob, WorkSetup } from './work-service';

export type { WorkJob };

/** Grades work that is already in memory. */
export class WorkPool {
  private readonly pool: WorkerPool<WorkSetup, WorkJob, SubmissionResult>;

  constructor(private readonly setup: WorkSetup) {
    this.pool = new WorkerPool('work', setup);
  }

  async grade(job: WorkJob): Promise<SubmissionResult> {
    return this.resultOf(job.id, await this.pool.run(job));
  }

  async gradeAll(jobs: readonly WorkJob[], size: number, onEach?: () => void): Promise<SubmissionResult[]> {
    const finished = await this.pool.runAll(jobs, size, onEach);
    return finished.map((each, index) => this.resultOf(jobs[index]?.id ?? '', each));
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private resultOf(id: string, finished: Finished<SubmissionResult>): SubmissionResult {
    if (finished.kind === 'done') return finished.reply;
    return ungraded(id, 'grader-error', finished.message, this.setup.assignment.maxScore);
  }
}
