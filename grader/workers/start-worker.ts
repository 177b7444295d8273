import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { PACKAGE_ROOT } from '../support/package-root';

const ENTRY = path.join(PACKAGE_ROOT, 'dist', 'cli', 'worker.js');

/** It grades work that it is sent, does a class's tasks, tries an author's solution, or tries inputs on mutants. */
export type WorkerKind = 'work' | 'student' | 'proof' | 'search';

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
  return new Worker(ENTRY, { resourceLimits: RESOURCE_LIMITS, workerData: { kind, isEarly } });
}
