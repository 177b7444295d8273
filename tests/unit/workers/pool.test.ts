import { EventEmitter } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { WorkerPool } from '../../../grader/workers/pool';
import { InputError } from '../../../grader/support/input-error';

type Job = 'fine' | 'slow' | 'throws' | 'dies' | 'hangs' | 'bad-input' | 'poisons' | 'dies-if-poisoned';

/** A worker that does what each job's name says. One that hangs obeys nothing more. */
class ScriptedWorker extends EventEmitter {
  state: 'healthy' | 'poisoned' | 'hung' | 'ended' = 'healthy';
  setup: unknown;

  postMessage(order) {
    if (order.kind === 'set-up') this.setup = order.setup;
    else if (this.state !== 'hung')
      setTimeout(
        () => (order.kind === 'close' ? this.end() : this.do(order.job)),
        order.job === 'slow' ? 50 : 1,
      );
  }

  async terminate() {
    this.end();
  }

  private do(job: Job) {
    if (job === 'hangs') this.state = 'hung';
    else if (job === 'dies' || (job === 'dies-if-poisoned' && this.state === 'poisoned')) this.end();
    else if (job === 'throws') this.end(new Error('Out of memory'));
    else if (job === 'bad-input')
      this.emit('message', { kind: 'bad-input', parts: ['a.json', 'it is empty.', 'Fill it.'] });
    else {
      if (job === 'poisons') this.state = 'poisoned';
      this.emit('message', { kind: 'done', reply: `${job} under ${this.setup}` });
    }
  }

  private end(error?: Error) {
    this.state = 'ended';
    if (error) this.emit('error', error);
    this.emit('exit', 1);
  }
}

/** Runs the jobs and closes the pool, on a clock that skips every wait. */
async function run(jobs: Job[], size = 1) {
  const workers: ScriptedWorker[] = [];
  const take = () => workers[workers.push(new ScriptedWorker()) - 1] as unknown as Worker;
  const pool = new WorkerPool<string, Job, string>('work', 'the set-up', take);
  const finished = pool.runAll(jobs, size).finally(() => pool.close());
  const settled = Promise.allSettled([finished]);
  await jest.runAllTimersAsync();
  await settled;
  return { results: await finished, workers };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());
const done = (job: Job) => ({ kind: 'done', reply: `${job} under the set-up` });

test('results keep the order of the jobs, and workers are reused and then ended', async () => {
  const { results, workers } = await run(['slow', 'fine', 'fine', 'slow'], 2);
  expect(results).toEqual([done('slow'), done('fine'), done('fine'), done('slow')]);
  expect(workers.map(({ state }) => state)).toEqual(['ended', 'ended']);
});

test('a job that an earlier one doomed succeeds on a fresh worker', async () => {
  const { results, workers } = await run(['poisons', 'dies-if-poisoned']);
  expect(results).toEqual([done('poisons'), done('dies-if-poisoned')]);
  expect(workers).toHaveLength(2);
});

test.each<[Job, string]>([
  ['dies', 'The worker stopped without an answer.'],
  ['throws', 'Out of memory'],
  ['hangs', 'No answer in 15 minutes.'],
])('a job whose worker %s is tried twice, and the next job still runs', async (job, message) => {
  const { results, workers } = await run([job, 'fine']);
  expect(results).toEqual([{ kind: 'crashed', message }, done('fine')]);
  expect(workers).toHaveLength(3);
  expect(workers.map(({ state }) => state)).toEqual(['ended', 'ended', 'ended']);
});

test("bad input stops the run with the user's own error, and is not tried again", async () => {
  await expect(run(['bad-input', 'fine'])).rejects.toEqual(
    new InputError('a.json', 'it is empty.', 'Fill it.'),
  );
});
