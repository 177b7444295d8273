import { textOf, viewOf } from './bytes';
import { performance, processClock, timerFunctions } from './clock';
import { console } from './console';
import { WORKING_FOLDER } from './folder';
import { apply, ask, table } from './host';
import { library } from './library';
import { native } from './native';
import { getRandomValues, randomInt, randomUUID } from './random';
import { tracked } from './rejections';
import { partial, unavailable } from './unavailable';

const LISTENING = ['on', 'once', 'off', 'addListener', 'removeListener', 'removeAllListeners'];
const each = (names: string[], make: (name: string) => unknown): object =>
  Object.fromEntries(names.map((name) => [name, make(name)]));

/** Outside a whole program, nothing is ever typed. */
const silence: object = partial('console input', {
  ...each(
    [...LISTENING, 'close', 'pause', 'resume', 'prompt', 'setPrompt', 'setEncoding'],
    () => () => silence,
  ),
  question: () => new Promise(() => undefined),
  fd: 0,
  isTTY: undefined,
});

function output(name: string, stream: 'out' | 'err', fd: number): object {
  const write = (data: unknown, ...rest: unknown[]): boolean => {
    ask(stream, ArrayBuffer.isView(data) ? textOf(viewOf(data)) : String(data));
    const done = rest.at(-1);
    if (typeof done === 'function') timerFunctions.queueMicrotask(() => void apply(done, undefined, []));
    return true;
  };
  return partial(name, { write, fd, isTTY: undefined, columns: undefined, rows: undefined });
}

export const process: object = partial('process', {
  ...processClock,
  ...each([...LISTENING, 'emitWarning'], () => () => process),
  stdin: silence,
  stdout: output('process.stdout', 'out', 1),
  stderr: output('process.stderr', 'err', 2),
  argv: ['node', 'fairmark'],
  env: {},
  platform: 'linux',
  exitCode: undefined,
  noDeprecation: true,
  cwd: () => WORKING_FOLDER,
  exit: (code: unknown = 0) => ask('exit', String(code)),
  nextTick: (callback: () => void, ...args: unknown[]) =>
    timerFunctions.queueMicrotask(() => void apply(callback, undefined, args)),
});

export const crypto = partial('crypto', { getRandomValues, randomUUID });

const PATH_FUNCTIONS =
  'normalize join resolve relative dirname basename extname isAbsolute parse format'.split(' ');

function path(): object {
  const functions = each(
    PATH_FUNCTIONS,
    (name) =>
      (...args: unknown[]) =>
        native('path', name, ...args),
  );
  const posix = { ...functions, sep: '/', delimiter: ':' };
  return { ...posix, posix };
}

const readline = (): object => ({
  createInterface: (options: unknown) => library('streams').linesOf(options) ?? silence,
});

export const modules = Object.assign(table<() => object>(), {
  assert: () => library('assert').assert,
  'assert/strict': () => library('assert').assert.strict,
  buffer: () => ({ Buffer, atob, btoa }),
  console: () => console,
  crypto: () => ({
    getRandomValues,
    randomUUID,
    randomInt,
    randomBytes: (size: number) => getRandomValues(Buffer.alloc(size)),
    webcrypto: crypto,
  }),
  events: () => library('events').EventEmitter,
  fs: () => library('fs').fs,
  'fs/promises': () => library('fs').promises,
  os: () => ({ EOL: '\n', platform: () => 'linux', tmpdir: () => '/tmp' }),
  path,
  'path/posix': path,
  perf_hooks: () => ({ performance }),
  process: () => process,
  readline,
  'readline/promises': readline,
  timers: () => timerFunctions,
  'timers/promises': () => ({
    setTimeout: (delay: unknown, value: unknown) =>
      tracked(new Promise((resolve) => timerFunctions.setTimeout(resolve, delay, value))),
    setImmediate: (value: unknown) => new Promise((resolve) => timerFunctions.setImmediate(resolve, value)),
  }),
  url: () => library('url').url,
  util: () => library('util').util,
});
const made = table<object>();

/** A module of Node's or a package. Only what the sandbox supplies of it can be used. */
export function packageNamed(specifier: string): object {
  const name = specifier.replace(/^node:/, '');
  const make = modules[name];
  if (!make) return unavailable(name);
  // Classes extend this one, and so would inherit a stand-in for each member that they lack.
  return (made[name] ??= name === 'events' ? make() : partial(name, make()));
}
