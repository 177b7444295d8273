// The entry of every worker thread.
import v8 from 'node:v8';
import { workerData } from 'node:worker_threads';
import { warmUpRuntimes } from '../languages/runtimes';
import { property } from '../support/json-values';
import { serve } from '../workers/serve';

/** For one submission, optimising code costs V8 more than it saves. */
const FOR_ONE = '--no-opt --wasm-tiering-budget=300000000';
/**
 * V8's optimiser takes a third of the processor on a class, and inlining is the part of that which does not pay.
 * Flags reach every thread at once, so never set a limit on inlining here: V8 aborts if one changes during a compilation.
 */
const FOR_MANY = '--no-turbo-inlining';

const isForClass = property(workerData, 'kind') === 'student';
// Only `check` starts a worker of the other kind early.
const isForCheck = !isForClass && property(workerData, 'isEarly') === true;

v8.setFlagsFromString(isForCheck ? FOR_ONE : FOR_MANY);
if (isForCheck) void warmUpRuntimes();
if (isForClass) void import('../course/task-service.js').then(({ taskService }) => serve(taskService));
else if (property(workerData, 'kind') === 'proof')
  void import('../workers/proof-service.js').then(({ proofService }) => serve(proofService));
else if (property(workerData, 'kind') === 'search')
  void import('../verify/search/service.js').then(({ searchService }) => serve(searchService));
else void import('../workers/work-service.js').then(({ workService }) => serve(workService));
