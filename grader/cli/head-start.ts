import { startWorkerEarly } from '../workers/start-worker';

// Only a guess, since the arguments have yet to be parsed. A worker that nothing takes does no harm.
const [, , command] = process.argv;
if (command === 'check') startWorkerEarly('work');
if (command === 'grade') startWorkerEarly('student');
