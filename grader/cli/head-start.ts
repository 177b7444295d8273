import { startWorkerEarly } from '../pipeline/start-worker';

startWorkerEarly('work');
