// Runs a file as `node` would: its process, its standard input and its event loop.
import type { ProgramRequest } from '../../../protocol';
import { runNextTimer } from '../clock';
import { WORKING_FOLDER } from '../folder';
import { apply, ask, install, refuse } from '../host';
import { runMain } from '../modules';
import { modules, process } from '../node';
import type { Turns } from '../observe';
import { trackRejections, unhandledReasons } from '../rejections';
import { EventEmitter } from './events';
import { endInput, inputModules, stdin, typeLine } from './stdin';

/** Node's exit code for a top-level await that never finishes. */
const UNFINISHED = 13;
/** Timers this close come before even a quick typist's line, but not so many that the line never comes. */
const AT_ONCE = { milliseconds: 1, timers: 100 };

const events = new EventEmitter();
const ticks: (() => void)[] = [];
const state = { isExiting: false, isLoading: false, timersInARow: 0 };

/** Returns the exit code. */
export function* run({ main, args }: ProgramRequest): Turns<number> {
  const file = ask('locate-main', main);
  if (typeof file !== 'string') return refuse('missing', `no file named ${main.replace(/(\.ts)?$/, '.ts')}`);
  becomeProgram([`${WORKING_FOLDER}/${file}`, ...args]);

  yield* turn(() => {
    const loading = runMain(file);
    state.isLoading = loading !== undefined;
    void loading?.then(() => (state.isLoading = false));
  });
  while (yield* turn(next));
  if (yield* turn(() => events.emit('beforeExit', exitCode()))) while (yield* turn(next));
  return finish(state.isLoading ? (Reflect.get(process, 'exitCode') ?? UNFINISHED) : undefined);
}

/** Says whether anything was left to happen. */
function next(): boolean {
  if (state.timersInARow++ < AT_ONCE.timers && runNextTimer(AT_ONCE.milliseconds)) return true;
  state.timersInARow = 0;
  return typeLine() || runNextTimer() || endInput();
}

/** Does one thing, and all that follows from it at once. Says whether there was anything to do. */
function* turn(work: () => unknown): Turns<boolean> {
  const didWork = guarded(work) !== false;
  do {
    while (ticks.length > 0) for (const tick of ticks.splice(0)) guarded(tick);
    yield;
  } while (ticks.length > 0);
  const reasons = unhandledReasons();
  for (const reason of reasons) if (!events.emit('unhandledRejection', reason)) uncaught(reason);
  return didWork || reasons.length > 0;
}

function guarded(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    return uncaught(error);
  }
}

function uncaught(error: unknown): void {
  if (!events.emit('uncaughtException', error)) throw error;
}

const exitCode = (): number => Number(Reflect.get(process, 'exitCode') ?? 0);

function finish(code: unknown): number {
  if (code !== undefined) Reflect.set(process, 'exitCode', code);
  if (!state.isExiting) {
    state.isExiting = true;
    events.emit('exit', exitCode());
  }
  return exitCode() & 255;
}

function becomeProgram(argv: string[]): void {
  trackRejections();
  Object.assign(modules, inputModules);
  // Node has neither, and answering for the user would grade something that cannot run.
  for (const name of ['prompt', 'confirm'])
    install(globalThis, { [name]: () => refuse('unsupported', name) });
  for (const name of ['on', 'once', 'off', 'addListener', 'removeListener', 'removeAllListeners'] as const)
    Reflect.set(
      process,
      name,
      (...args: unknown[]) => (apply(events[name].bind(events), undefined, args), process),
    );
  Object.assign(process, {
    argv: ['/usr/bin/node', ...argv],
    stdin,
    openStdin: () => stdin,
    exit: (code?: unknown) => ask('exit', `${finish(code)}`),
    nextTick: (callback: () => void, ...args: unknown[]) =>
      void ticks.push(() => void apply(callback, undefined, args)),
  });
}
