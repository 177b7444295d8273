import path from 'node:path';
import { Worker, workerData } from 'node:worker_threads';
import { PACKAGE_ROOT } from '../support/package-root';

/** The programs that a worker can run, under dist/. */
const ENTRIES = { work: 'workers/work-worker.js', student: 'course/student-worker.js' };
export type WorkerKind = keyof typeof ENTRIES;

// Deep recursion must reach the sandbox's own depth limit before it overflows the host's stack.
const RESOURCE_LIMITS = { stackSizeMb: 16, maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 48 };

const early = new Map<WorkerKind, Worker>();

/** Lets a worker load its code while this thread loads its own. Until it is taken, it keeps no process alive. */
export function startWorkerEarly(kind: WorkerKind): void {
  const worker = newWorker(kind, true);
  const forget = (): void => void (early.get(kind) === worker && early.delete(kind));
  worker.on('error', forget).on('exit', forget).unref();
  early.set(kind, worker);
}

/** A worker that has had no orders. */
export function takeWorker(kind: WorkerKind): Worker {
  const worker = early.get(kind) ?? newWorker(kind, false);
  early.delete(kind);
  worker.ref();
  return worker;
}

function newWorker(kind: WorkerKind, isEarly: boolean): Worker {
  const entry = path.join(PACKAGE_ROOT, 'dist', ENTRIES[kind]);
  return new Worker(entry, { resourceLimits: RESOURCE_LIMITS, workerData: isEarly });
}

/** Whether this is a worker that has time to spare before its first job. */
export function wasStartedEarly(): boolean {
  return workerData === true;
}
