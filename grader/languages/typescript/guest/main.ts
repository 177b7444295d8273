import type { Request } from '../../protocol';
import type { SessionOptions } from '../../runtime';
import { hasUsedClock, setEpoch, waiting } from './clock';
import { installGlobals } from './globals';
import { isObject } from './host';
import { library, type Libraries } from './library';
import { classNamed, instruments } from './modules';
import { hasDrawn, seedRandom } from './random';
import { perform, report } from './requests';
import { encode, encodeObject, named, unpack } from './values';
import { flushWatched } from './watch';

export { define } from './modules';

export interface Settings extends Pick<SessionOptions, 'watch' | 'aliases'> {
  words: number[];
  epoch: number;
}

const NativeError = Error;
// These two texts come from the host, so their shapes are known.
const parseSettings: (json: string) => Settings = JSON.parse;
const parseRequests: (json: string) => (Request & { as?: string })[] = JSON.parse;

let requests: (Request & { as?: string })[] = [];
let next = 0;

installGlobals();

/** Loads a library ahead of its use. */
export function prepare(name: keyof Libraries): void {
  library(name);
}

export function start(json: string): void {
  const { words, epoch, watch, aliases } = parseSettings(json);
  seedRandom(words);
  setEpoch(epoch);
  instruments.watch = watch;
  instruments.aliases = aliases;
}

/** Runs a class's module, and says whether the result is the same on every seed. */
export function preload(className: string): string {
  classNamed(className);
  return `${!hasDrawn() && !hasUsedClock()}`;
}

export function enqueue(json: string): void {
  requests = parseRequests(json);
  next = 0;
}

/** Performs the next request and returns the JSON of its value. The host calls this once for each. */
export function step(): string {
  const request = requests[next++];
  if (request === undefined) return '';
  waiting.reads = 0;
  waiting.paused = false;
  try {
    const value = perform(request);
    if (request.as !== undefined) named[request.as] = value;
    if ('unpack' in request && request.unpack === true) return unpack(value);
    return request.op === 'construct' && isObject(value) ? encodeObject(value, false) : encode(value, true);
  } catch (error) {
    if (request.as !== undefined) delete named[request.as];
    report(error);
    return 'null';
  } finally {
    if (instruments.watch !== undefined) flushWatched();
  }
}

/** The stack of the code that the host has just interrupted. */
export function trace(): string {
  return new NativeError().stack ?? '';
}
