import os from 'node:os';
import type { Worker } from 'node:worker_threads';
import { messageOf } from '../support/errors';
import { InputError } from '../support/input-error';
import type { Order, Report } from './serve';
import { takeWorker, type WorkerKind } from './start-worker';

// The runtimes end a hang long before this. It only has to catch a fault in them, on the slowest machine.
const WATCHDOG_MINUTES = 15;
const CLOSING_MILLISECONDS = 3000;

export type Finished<Reply> = Exclude<Report<Reply>, { kind: 'bad-input' }>;

export function defaultJobs(): number {
  const memoryAllows = Math.floor((process.constrainedMemory() || os.totalmem()) / (768 * 2 ** 20));
  return Math.max(1, Math.min(os.availableParallelism(), memoryAllows, 16));
}

/** Long-lived workers, started as they are needed, which are replaced when one dies or hangs. */
export class WorkerPool<Setup, Job, Reply> {
  private readonly idle: Worker[] = [];
  private readonly alive = new Set<Worker>();

  constructor(
    private readonly kind: WorkerKind,
    private readonly setup: Setup,
    private readonly take: (kind: WorkerKind) => Worker = takeWorker,
  ) {}

  /** A crash gets one more try on a fresh worker, in case an earlier job was to blame. */
  async run(job: Job): Promise<Finished<Reply>> {
    const first = await this.attempt(job, this.idle.pop() ?? this.start());
    return first.kind === 'crashed' ? this.attempt(job, this.start()) : first;
  }

  /** Runs `size` jobs at a time. The results are in the order of the jobs, however they finish. */
  async runAll(
    jobs: readonly Job[],
    size: number,
    onEach: () => void = () => undefined,
  ): Promise<Finished<Reply>[]> {
    const results: Finished<Reply>[] = [];
    const queue = [...jobs.entries()].reverse();
    const lane = async (): Promise<void> => {
      for (let next = queue.pop(); next !== undefined; next = queue.pop()) {
        results[next[0]] = await this.run(next[1]);
        onEach();
      }
    };
    const lanes = Array.from({ length: Math.min(size, jobs.length) }, () =>
      lane().finally(() => (queue.length = 0)),
    );
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
    return results;
  }

  async close(): Promise<void> {
    await Promise.all([...this.alive].map((worker) => this.retire(worker)));
  }

  private start(): Worker {
    const worker = this.take(this.kind);
    this.alive.add(worker);
    worker.on('error', () => this.forget(worker)).on('exit', () => this.forget(worker));
    send(worker, { kind: 'set-up', setup: this.setup });
    return worker;
  }

  private async attempt(job: Job, worker: Worker): Promise<Finished<Reply>> {
    const report = await ask<Job, Reply>(worker, job);
    if (report.kind === 'crashed') await this.retire(worker);
    else this.idle.push(worker);
    if (report.kind === 'bad-input') throw new InputError(...report.parts);
    return report;
  }

  private async retire(worker: Worker): Promise<void> {
    if (!this.alive.has(worker)) return;
    this.forget(worker);
    send(worker, { kind: 'close' });
    const impatience = setTimeout(() => void worker.terminate(), CLOSING_MILLISECONDS);
    await new Promise((ended) => worker.once('exit', ended));
    clearTimeout(impatience);
  }

  private forget(worker: Worker): void {
    this.alive.delete(worker);
    if (this.idle.includes(worker)) this.idle.splice(this.idle.indexOf(worker), 1);
  }
}

function send<Setup, Job>(worker: Worker, order: Order<Setup, Job>): void {
  worker.postMessage(order);
}

function ask<Job, Reply>(worker: Worker, job: Job): Promise<Report<Reply>> {
  return new Promise((resolve) => {
    const finish = (report: Report<Reply>): void => {
      clearTimeout(watchdog);
      worker.off('message', finish).off('error', onError).off('exit', onExit);
      resolve(report);
    };
    const onError = (error: unknown): void => finish({ kind: 'crashed', message: messageOf(error) });
    const onExit = (): void => onError('The worker stopped without an answer.');
    const watchdog = setTimeout(
      onError,
      WATCHDOG_MINUTES * 60_000,
      `No answer in ${WATCHDOG_MINUTES} minutes.`,
    );
    worker.on('message', finish).on('error', onError).on('exit', onExit);
    send(worker, { kind: 'job', job });
  });
}
