// Jest's own `expect`, behind a front that notes what each failure expected and got.
import { AsymmetricMatcher, expect as jestExpect, JestAssertionError, type TesterContext } from 'expect';
import { format, plugins } from 'pretty-format';
import {
  apply,
  create,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  isArray,
  isObject,
  ownKeys,
  property,
  refuse,
} from '../../host';
import { reword } from '../../modules';
import { tracked } from '../../rejections';
import { isPromise, matchers, realm } from './stand-ins';
import { frameOf, lastUsed } from './uses';

export interface Failure {
  message: string;
  expected?: string;
  observed?: string;
  trace: string;
}

interface Assertion {
  actual: unknown;
  /** Such as `resolves` and `not`. */
  modifiers: string[];
  /** The student's function that gave the value. */
  source: unknown;
}

/** What a function or a promise came to. */
type Outcome = { thrown: unknown } | { value: unknown };

/** Jest 30 dropped these names, which older tests still have. */
const FORMER_NAMES: Record<string, string | undefined> = {
  toBeCalled: 'toHaveBeenCalled',
  toBeCalledTimes: 'toHaveBeenCalledTimes',
  toBeCalledWith: 'toHaveBeenCalledWith',
  lastCalledWith: 'toHaveBeenLastCalledWith',
  nthCalledWith: 'toHaveBeenNthCalledWith',
  toReturn: 'toHaveReturned',
  toReturnTimes: 'toHaveReturnedTimes',
  toReturnWith: 'toHaveReturnedWith',
  lastReturnedWith: 'toHaveLastReturnedWith',
  nthReturnedWith: 'toHaveNthReturnedWith',
  toThrowError: 'toThrow',
};
const EQUALITIES = ['toBe', 'toEqual', 'toStrictEqual'];
const MAX_TEXT = 2000;
const STUDENT_FRAME = /(\(|at )\/[^#]/;

const registry = property(realm, Symbol.for('$$jest-matchers-object'));
if (!isObject(registry) || !('matchers' in registry) || !isObject(registry.matchers))
  throw new Error('This release of expect keeps its matchers elsewhere.');
const allMatchers = registry.matchers;
const offer = (some: object): void => void (registry.matchers = some);
const handWritten = new WeakSet<object>();
const failures = new WeakMap<object, Failure>();

/** In the running test. `swallowed` was thrown through the student's code, which could catch it. */
export const failed: { last?: Failure; swallowed?: Failure } = {};

matchers.isGenuine = (value) =>
  typeof value === 'object' &&
  value !== null &&
  (value instanceof AsymmetricMatcher || handWritten.has(value));
jestExpect.addEqualityTesters([byContents]);

/** Marks an asymmetric matcher that the tests wrote themselves. */
export function ownMatcher(matcher: object): object {
  handWritten.add(matcher);
  return matcher;
}

export const matcherNames = (): string[] => [...Object.keys(allMatchers), ...Object.keys(FORMER_NAMES)];

export const expect = Object.assign(
  (...args: unknown[]): object => {
    if (args.length > 1) throw new Error('Expect takes at most one argument.');
    return expectation({ actual: args[0], modifiers: [], source: lastUsed.work });
  },
  jestExpect,
  {
    extend(added: Parameters<typeof jestExpect.extend>[0]): void {
      jestExpect.extend(added);
      for (const name of Object.keys(added)) Reflect.set(expect, name, property(jestExpect, name));
    },
  },
);

function expectation(assertion: Assertion): object {
  return new Proxy(assertion, { get: memberOf });
}

function memberOf(assertion: Assertion, key: string | symbol): unknown {
  if (typeof key === 'symbol') return undefined;
  if (key === 'not' || key === 'resolves' || key === 'rejects')
    return expectation({ ...assertion, modifiers: [...assertion.modifiers, key] });
  const name = key in allMatchers ? key : (FORMER_NAMES[key] ?? key);
  if (name in allMatchers) return (...args: unknown[]) => check(assertion, name, args);
  return key.startsWith('to') ? refuse('unsupported', `the matcher ${key}`) : undefined;
}

function check(assertion: Assertion, name: string, args: unknown[]): unknown {
  const { actual, modifiers } = assertion;
  const seen: { outcome?: Outcome } = {};
  const waits = modifiers[0] === 'resolves' || modifiers[0] === 'rejects';
  const given = waits
    ? watchedPromise(actual, seen)
    : typeof actual === 'function'
      ? forMatcher(actual, name, seen)
      : actual;

  // Jest makes six functions for each matcher that it knows, at every assertion.
  offer({ [name]: property(allMatchers, name) });
  let owner: unknown = jestExpect(given);
  offer(allMatchers);
  for (const modifier of modifiers) owner = property(owner, modifier);
  const matcher = property(owner, name);
  if (typeof matcher !== 'function') throw new TypeError(`expect(...).${modifiers.join('.')} has no ${name}`);

  const fail = (error: unknown): never => {
    if (
      error instanceof JestAssertionError ||
      (error instanceof Error && error.message.includes('Matcher error'))
    )
      note(error, assertion, expectedText(modifiers, name, args), seen.outcome);
    throw error;
  };
  try {
    const result: unknown = apply(matcher, undefined, args);
    return result instanceof Promise ? tracked(result.catch(fail)) : result;
  } catch (error) {
    return fail(error);
  }
}

/** A real promise, since an object with its own `then` could skip the matcher. */
function watchedPromise(actual: unknown, seen: { outcome?: Outcome }): unknown {
  const promise: unknown = typeof actual === 'function' ? apply(actual, undefined, []) : actual;
  if (!isPromise(promise)) return promise;
  return new Promise((resolve) => resolve(promise)).then(
    (value) => (seen.outcome = { value }).value,
    (thrown: unknown) => rethrow(thrown, seen),
  );
}

function forMatcher(work: object, name: string, seen: { outcome?: Outcome }): unknown {
  if (name === 'toThrow' && typeof work === 'function')
    return (): void => {
      try {
        seen.outcome = { value: apply(work, undefined, []) };
      } catch (thrown) {
        rethrow(thrown, seen);
      }
    };
  if (!/^toHave\w*(Called|Returned)/.test(name) || !isMock(work)) return work;
  // Copies, since code that is handed a mock can give its lists methods of their own.
  const mock = { calls: recordOf(work, 'calls').map(listOf), results: recordOf(work, 'results') };
  return { _isMockFunction: true, getMockName: property(work, 'getMockName'), mock };
}

function rethrow(thrown: unknown, seen: { outcome?: Outcome }): never {
  reword(thrown);
  seen.outcome = { thrown };
  throw thrown;
}

const isMock = (value: unknown): boolean =>
  typeof value === 'function' && property(value, '_isMockFunction') === true;
const listOf = (list: unknown): unknown[] => (isArray(list) ? [...list] : []);
const recordOf = (mock: unknown, name: string): unknown[] => listOf(property(property(mock, 'mock'), name));

/** Jest believes what a set or a map says of its size and members. */
function byContents(
  this: TesterContext,
  a: unknown,
  b: unknown,
  testers: Parameters<TesterContext['equals']>[2],
): boolean | undefined {
  if (typeof a !== 'object' || typeof b !== 'object') return undefined;
  const type =
    a instanceof Set || b instanceof Set ? Set : a instanceof Map || b instanceof Map ? Map : undefined;
  if (!type || !property(a, Symbol.iterator) || !property(b, Symbol.iterator)) return undefined;
  if (isPlain(a, type.prototype) && isPlain(b, type.prototype)) return undefined;
  if (property(a, 'constructor') !== property(b, 'constructor')) return false;
  return this.equals(create(type, [a]), create(type, [b]), testers);
}

function isPlain(collection: object | null, prototype: object): boolean {
  if (!collection || getPrototypeOf(collection) !== prototype || ownKeys(collection).length > 0) return false;
  try {
    const { get } = getOwnPropertyDescriptor(prototype, 'size') ?? {};
    return get !== undefined && apply(get, collection, []) !== undefined;
  } catch {
    return false;
  }
}

function note(
  error: Error,
  { actual, modifiers, source }: Assertion,
  expected: string,
  outcome?: Outcome,
): void {
  const thrownAt = outcome && 'thrown' in outcome ? property(outcome.thrown, 'stack') : undefined;
  const stack = String(error.stack);
  const failure = {
    message: error.message.slice(0, MAX_TEXT),
    expected,
    observed: observedText(actual, outcome, modifiers[0] === 'resolves' || modifiers[0] === 'rejects'),
    trace: [
      typeof thrownAt === 'string' ? thrownAt.split('\n', 5).join('\n') : '',
      frameOf(outcome ? lastUsed.work : source),
      stack,
    ].join('\n'),
  };
  failures.set(error, (failed.last = failure));
  if (STUDENT_FRAME.test(stack)) failed.swallowed ??= failure;
}

function expectedText(modifiers: string[], name: string, args: unknown[]): string {
  const [not, values] = [modifiers.includes('not') ? 'not ' : '', args.map(shown).join(', ')];
  const like = values && ` like ${values}`;
  if (modifiers[0] === 'rejects') return `a rejection${not && ' but '}${not.trim()}${like}`;
  if (name === 'toThrow') return `${not ? 'no' : 'an'} error${like}`;
  if (EQUALITIES.includes(name)) return not + values;
  const words = name.replace(/NaN|[A-Z]/g, (start) => ` ${start === 'NaN' ? start : start.toLowerCase()}`);
  return `${not}${words.replace(/^to be /, '')} ${values}`.trim();
}

function observedText(actual: unknown, outcome: Outcome | undefined, waits: boolean): string {
  if (outcome && 'thrown' in outcome) return (waits ? 'a rejection with ' : '') + shown(outcome.thrown);
  if (outcome) return waits ? shown(outcome.value) : 'no error';
  if (!isMock(actual)) return shown(actual);
  const calls = recordOf(actual, 'calls').map((args) => `(${listOf(args).map(shown).join(', ')})`);
  return calls.length === 0 ? 'no calls' : `calls with ${calls.join(', ')}`.slice(0, MAX_TEXT);
}

function shown(value: unknown): string {
  if (value instanceof Error) return `${value.name}: ${value.message}`.slice(0, MAX_TEXT);
  if (typeof value === 'function' && value.name !== '') return String(value.name);
  const options = {
    min: true,
    maxDepth: 10,
    maxWidth: 100,
    callToJSON: false,
    plugins: [plugins.AsymmetricMatcher],
  };
  return format(value, options).slice(0, MAX_TEXT).replaceAll('\n', '\\n');
}

/** Undefined unless an assertion threw it. */
export function failureOf(error: unknown): Failure | undefined {
  const noted = isObject(error) ? failures.get(error) : undefined;
  if (noted || property(error, 'code') !== 'ERR_ASSERTION') return noted;
  const compares = /^(deep)?(strict)?equal$|^==$/i.test(String(property(error, 'operator')));
  return {
    message: String(property(error, 'message')).slice(0, MAX_TEXT),
    ...(compares && {
      expected: shown(property(error, 'expected')),
      observed: shown(property(error, 'actual')),
    }),
    trace: `${frameOf(lastUsed.work)}\n${String(property(error, 'stack'))}`,
  };
}

/** What `expect.assertions` and `expect.hasAssertions` have to say of the test that has just ended. */
export function countFailure(): Failure | undefined {
  const [miscount] = jestExpect.extractExpectedAssertionsErrors();
  if (!miscount) return undefined;
  const { error, expected, actual } = miscount;
  return {
    message: error.message,
    expected: `${expected} of its assertions to run`,
    observed: `${actual}`,
    trace: String(error.stack),
  };
}
