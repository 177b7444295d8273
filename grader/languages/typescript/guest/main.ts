import type { SessionOptions } from '../../runtime';
import { hasUsedClock, setEpoch, waiting } from './clock';
import { installGlobals } from './globals';
import { isArray, isObject } from './host';
import type { Command } from './libraries/jest/index';
import { library, type Libraries } from './library';
import { classNamed, instruments } from './modules';
import { observe, shownResult, type Turns } from './observe';
import { hasDrawn, seedRandom } from './random';
import { perform, performBrief, report, type BriefCall, type FittedRequest } from './requests';
import { encode, encodeResult, named } from './values';
import { flushWatched } from './watch';
import { WAITING } from './wire';

export { define } from './modules';

export interface Settings extends Pick<SessionOptions, 'watch' | 'aliases'> {
  words: number[];
  epoch: number;
}

/** `observed` marks a request that asks for more than its result. */
export type SentRequest = BriefCall | (FittedRequest & { as?: string; structure?: boolean; observed?: true });

/** For the jest library. */
export interface TestRequest {
  op: 'test';
  command: Command;
}

const NativeError = Error;
// These two texts come from the host, so their shapes are known.
const parseSettings: (json: string) => Settings = JSON.parse;
const parseRequests: (json: string) => (SentRequest | TestRequest)[] = JSON.parse;

let requests: (SentRequest | TestRequest)[] = [];
let next = 0;
let unfinished: Turns<string> | undefined;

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

/** Works on the next request and returns the JSON of its value, or WAITING to be called again for the same one. */
export function step(): string {
  const turns = unfinished;
  const request = requests[turns ? next - 1 : next++];
  if (request === undefined) return '';
  waiting.reads = 0;
  waiting.paused = false;
  if (!isArray(request) && request.op === 'test')
    return resume(turns ?? library('jest').perform(request.command));
  try {
    if (isArray(request)) return encode(performBrief(request), true);
    if (turns) return resume(turns);
    if (request.observed) return resume(observe(request));
    const value = perform(request);
    if (request.structure && isObject(value)) return resume(shownResult(request, value));
    if (request.as !== undefined) named[request.as] = value;
    return encodeResult(request, value);
  } catch (error) {
    if (!isArray(request) && request.as !== undefined) delete named[request.as];
    report(error);
    return 'null';
  } finally {
    if (instruments.watch !== undefined) flushWatched();
  }
}

function resume(turns: Turns<string>): string {
  unfinished = undefined;
  const { done, value } = turns.next();
  if (done) return value;
  unfinished = turns;
  return WAITING;
}

/** The stack of the code that the host has just interrupted. */
export function trace(): string {
  return new NativeError().stack ?? '';
}
