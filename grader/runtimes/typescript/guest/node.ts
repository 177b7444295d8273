import { performance, timerFunctions } from './clock';
import { console, format, inspect, print } from './console';
import { fileURLToPath, FileUrl, fs, fsPromises, path, WORKING_FOLDER } from './files';
import { ask, table } from './host';
import { getRandomValues, randomInt, randomUUID } from './random';

import { partial, unavailable } from './unavailable';

/** Console input on which nothing is ever typed. */
const ignore = (): object => silence;
const silence: object = partial('console input', {
  ...Object.fromEntries(
    ['on', 'once', 'close', 'pause', 'resume', 'prompt', 'setPrompt', 'setEncoding'].map((name) => [
      name,
      ignore,
    ]),
  ),
  question: () => new Promise(() => undefined),
  fd: 0,
});
const readline = { createInterface: ignore };

export const process = partial('process', {
  stdin: silence,
  argv: ['node', 'fairmark'],
  env: {},
  platform: 'linux',
  exitCode: undefined,
  stdout: { write: print },
  stderr: { write: print },
  cwd: () => WORKING_FOLDER,
  exit: (code: unknown = 0) => ask('exit', String(code)),
  nextTick: timerFunctions.queueMicrotask,
});

export const crypto = { getRandomValues, randomUUID };

function ok(condition: unknown, message = 'The assertion failed'): void {
  if (!condition) throw Object.assign(new Error(message), { name: 'AssertionError' });
}
const strictEqual = (actual: unknown, expected: unknown, message?: string): void =>
  ok(Object.is(actual, expected), message);
const assert = Object.assign(ok, { ok, strictEqual, equal: strictEqual });

const modules = Object.assign(table<object>(), {
  fs,
  'fs/promises': fsPromises,
  path,
  process,
  console,
  assert,
  'assert/strict': assert,
  readline,
  'readline/promises': readline,
  os: { EOL: '\n' },
  url: { URL: FileUrl, fileURLToPath, pathToFileURL: (name: string) => new FileUrl(path.resolve(name)) },
  crypto: { ...crypto, randomInt, webcrypto: crypto },
  util: { format, inspect: (value: unknown) => inspect(value) },
  perf_hooks: { performance },
  timers: timerFunctions,
  'timers/promises': {
    setTimeout: (delay: unknown, value: unknown) =>
      new Promise((resolve) => timerFunctions.setTimeout(resolve, delay, value)),
  },
});

/** A module of Node's or a package. Only what the sandbox supplies of it can be used. */
export function packageNamed(specifier: string): object {
  const name = specifier.replace(/^node:/, '');
  const members = modules[name];
  return members ? partial(name, members) : unavailable(name);
}
