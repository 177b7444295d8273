// Answers a request that asks for more than a plain result.
import type { Request } from '../../protocol';
import { runNextTimer } from './clock';
import { ask, isObject, property, refuse } from './host';
import { library } from './library';
import { perform } from './requests';
import { isIterator, itemsOf, structureOf } from './structure';
import { encodeResult, named } from './values';

/** Work that yields whenever the host should run promise callbacks. */
export type Turns<Result> = Generator<undefined, Result>;

const NativePromise = Promise;

/** Returns the JSON of the result. The student's part lies between `begin` and `end`. */
export function* observe(request: Request): Turns<string> {
  let args: unknown[] = [];
  ask('begin');
  if (request.op === 'program') return `${yield* library('program').run(request)}`;
  const result = perform(request, (built) => {
    args = built;
    ask('begin');
  });
  return yield* shownResult(request, result, args);
}

/** Waits for the result and reads it, as far as the request asks. */
export function* shownResult(request: Request, result: unknown, args: unknown[] = []): Turns<string> {
  const asks = (option: string): boolean => property(request, option) === true;
  const take = Number(property(request, 'take') ?? Infinity);
  const settles = asks('structure') || asks('printed') || asks('argsAfter');
  const outcome = settles ? yield* settled(result) : result;
  const value = asks('structure') ? outcome : result;
  if ('as' in request && request.as !== undefined) named[request.as] = value;
  // A generator does its work only when it is read.
  const shown = asks('structure') && request.op !== 'construct' ? yield* read(value, take) : value;
  if (settles) yield;
  ask('end');

  if (asks('argsAfter')) ask('args-after', `[${args.map((each) => structureOf(each)).join()}]`);
  if (!asks('structure')) return encodeResult(request, value);
  return structureOf(shown, request.op === 'construct' ? undefined : take);
}

function* read(value: unknown, take: number): Turns<unknown> {
  if (isAsyncIterable(value)) {
    const [iterator, items]: [AsyncIterator<unknown>, unknown[]] = [value[Symbol.asyncIterator](), []];
    while (items.length < take) {
      const result = yield* settled(iterator.next());
      if (property(result, 'done')) break;
      items.push(property(result, 'value'));
    }
    return items;
  }
  return isIterator(value) ? itemsOf(value, take) : value;
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return isObject(value) && typeof property(value, Symbol.asyncIterator) === 'function';
}

function* settled(value: unknown): Turns<unknown> {
  if (!(value instanceof NativePromise)) return value;
  const state: { outcome?: () => unknown } = {};
  value.then(
    (result: unknown) => (state.outcome = () => result),
    (error: unknown) =>
      (state.outcome = () => {
        throw error;
      }),
  );
  do yield;
  while (!state.outcome && runNextTimer());
  return state.outcome
    ? state.outcome()
    : refuse('unsettled', 'a promise that is never resolved or rejected');
}
