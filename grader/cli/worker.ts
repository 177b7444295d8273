// The entry of every worker thread.
import v8 from 'node:v8';
import { workerData } from 'node:worker_threads';
import { warmUpRuntimes } from '../languages/runtimes';
import { property } from '../support/json-values';
import { serve } from '../workers/serve';

/** For one submission, optimising code costs V8 more than it saves. */
const FOR_ONE = '--no-opt --wasm-tiering-budget=300000000';
/** V8's optimiser would take a third of the processor on a class, and only the inlining of small functions pays. */
const FOR_MANY =
  '--max-inlined-bytecode-size=100 --max-inlined-bytecode-size-cumulative=150 --no-polymorphic-inlining';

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
