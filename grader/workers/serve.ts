import { parentPort } from 'node:worker_threads';
import { messageOf } from '../support/errors';
import { InputError } from '../support/input-error';

export type Order<Setup, Job> =
  { kind: 'set-up'; setup: Setup } | { kind: 'job'; job: Job } | { kind: 'close' };

export type Report<Reply> =
  | { kind: 'done'; reply: Reply }
  | { kind: 'bad-input'; parts: InputError['parts'] }
  | { kind: 'crashed'; message: string };

export interface Service<Job, Reply> {
  handle(job: Job): Promise<Reply>;
  close(): Promise<void>;
}

/** The worker's end of a pool. It is sent one job at a time. */
export function serve<Setup, Job, Reply>(start: (setup: Setup) => Service<Job, Reply>): void {
  let service: Service<Job, Reply> | undefined;

  const answer = async (job: Job): Promise<Report<Reply>> => {
    try {
      if (service === undefined) throw new Error('The worker got a job before its set-up.');
      return { kind: 'done', reply: await service.handle(job) };
    } catch (error) {
      if (error instanceof InputError) return { kind: 'bad-input', parts: error.parts };
      return { kind: 'crashed', message: messageOf(error) };
    }
  };

  parentPort?.on('message', (order: Order<Setup, Job>) => {
    if (order.kind === 'set-up') service = start(order.setup);
    else if (order.kind === 'job') void answer(order.job).then((report) => parentPort?.postMessage(report));
    else void Promise.resolve(service?.close()).finally(() => process.exit(0));
  });
}
