import { flushDrawing } from './graphics';
import { apply, ask, install } from './host';
import { tracked } from './rejections';
import { partial } from './unavailable';

interface Timer {
  due: number;
  period: number | undefined;
  run: () => void;
}

/** Code that reads the clock this often in one request is waiting for it. */
const READS_OF_A_WAIT = 20;
const WAITING_TICK = 10;
const FRAME = 16;

const timers = new Map<number, Timer>();
/** Timers that do not keep a program from ending. */
const unreferenced = new Set<number>();
let lastId = 0;
let epoch = 0;
let elapsed = 0;

/** Reset at each request. */
export const waiting = { reads: 0, paused: false };

export function setEpoch(milliseconds: number): void {
  epoch = milliseconds;
}

export function hasUsedClock(): boolean {
  return elapsed > 0 || lastId > 0;
}

/** Unlike a reading by the student's code, this takes no time. */
export function elapsedTime(): number {
  return elapsed;
}

/** Every reading takes time, so that a loop which waits for the clock ends. */
function readClock(): number {
  if (++waiting.reads > READS_OF_A_WAIT) sleep(WAITING_TICK);
  else elapsed += 1;
  return elapsed;
}

function sleep(milliseconds: number): void {
  if (flushDrawing() || !waiting.paused) ask('pause');
  waiting.paused = true;
  elapsed += milliseconds;
}

export function advance(milliseconds: number): void {
  const end = elapsed + milliseconds;
  for (let next = earliest(end); next; next = earliest(end)) {
    fire(...next);
    ask('run-jobs');
  }
  if (end > elapsed) elapsed = end;
}

/** Moves the clock to the next timer and runs it. Says whether there was one worth waiting for. */
export function runNextTimer(within = Infinity): boolean {
  const next =
    timers.size > 0 && [...timers.keys()].some((id) => !unreferenced.has(id)) && earliest(elapsed + within);
  if (next) fire(...next);
  return Boolean(next);
}

function fire(id: number, timer: Timer): void {
  if (timer.due > elapsed) elapsed = timer.due;
  if (timer.period === undefined) timers.delete(id);
  else timer.due = elapsed + timer.period;
  waiting.reads = 0;
  timer.run();
}

function earliest(end: number): [number, Timer] | undefined {
  if (timers.size === 0) return undefined;
  let found: [number, Timer] | undefined;
  for (const entry of timers)
    if (entry[1].due <= end && (!found || entry[1].due < found[1].due)) found = entry;
  return found;
}

function schedule(callback: unknown, delay: unknown, args: unknown[], repeats: boolean): object {
  const wait = Number(delay) >= 1 ? Number(delay) : 1;
  const id = ++lastId;
  // A browser ignores a callback that is not a function, as in setTimeout(this.hide(), 1000).
  const run = (): void => void (typeof callback === 'function' && apply(callback, globalThis, args));
  const start = (): void =>
    void timers.set(id, { due: elapsed + wait, period: repeats ? wait : undefined, run });
  start();
  // Serves as the browser's number and as Node's object.
  const handle = {
    ref: (): object => (unreferenced.delete(id), handle),
    unref: (): object => (unreferenced.add(id), handle),
    hasRef: (): boolean => !unreferenced.has(id),
    refresh: (): object => (start(), handle),
    close: (): object => (cancel(id), handle),
    [Symbol.toPrimitive]: (): number => id,
  };
  return handle;
}

const cancel = (handle: unknown): void => void timers.delete(Number(handle));

export const timerFunctions = {
  setTimeout: (callback: unknown, delay?: unknown, ...args: unknown[]) =>
    schedule(callback, delay, args, false),
  setInterval: (callback: unknown, delay?: unknown, ...args: unknown[]) =>
    schedule(callback, delay, args, true),
  setImmediate: (callback: unknown, ...args: unknown[]) => schedule(callback, 0, args, false),
  requestAnimationFrame: (callback: unknown) => schedule(callback, FRAME, [elapsed + FRAME], false),
  clearTimeout: cancel,
  clearInterval: cancel,
  clearImmediate: cancel,
  cancelAnimationFrame: cancel,
  queueMicrotask: (callback: () => void): void => void tracked(Promise.resolve().then(callback)),
};

export const performance = partial('performance', { now: readClock });

export function now(): number {
  return epoch + readClock();
}

/** What `process` says of time. */
export const processClock = {
  uptime: (): number => readClock() / 1000,
  hrtime: Object.assign(
    ([seconds = 0, nanoseconds = 0]: number[] = []): number[] => {
      const since = readClock() * 1e6 - seconds * 1e9 - nanoseconds;
      return [Math.floor(since / 1e9), since % 1e9];
    },
    { bigint: (): bigint => BigInt(Math.round(readClock() * 1e6)) },
  ),
};

export function installClock(): void {
  const wait = (_array: unknown, _index: unknown, _value: unknown, timeout: unknown): string => {
    sleep(Number(timeout) || 0);
    return 'timed-out';
  };
  install(globalThis, { ...timerFunctions, performance, Atomics: partial('Atomics', { wait }) });
}
