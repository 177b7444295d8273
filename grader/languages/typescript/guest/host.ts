// Everything in this folder runs inside QuickJS, beside the student's code. The host trusts none of it.

export type Question =
  | 'out'
  | 'err'
  | 'read-line'
  | 'read-all'
  | 'changed-file'
  | 'inspect'
  | 'table'
  | 'begin'
  | 'end'
  | 'args-after'
  | 'is-iterator'
  | 'unsettled'
  | 'locate-main'
  | 'write'
  | 'exit'
  | 'threw'
  | 'unsupported'
  | 'missing'
  | 'unmade'
  | 'resolve'
  | 'locate-class'
  | 'file'
  | 'native'
  | 'compare'
  | 'caught'
  | 'watched'
  | 'new-window'
  | 'draw'
  | 'text'
  | 'pause'
  | 'run-jobs'
  // Only the jest library asks these.
  | 'attempt'
  | 'attempted'
  | 'hold-missing'
  | 'raise'
  | `test-${'import' | 'loads' | 'lacks' | 'file' | 'folder'}`;

declare const __host: (question: Question, json: string) => string | undefined;

// Taken before any student code runs, so that replacing a built-in cannot confuse the grader's own work.
const host = __host;
export const { parse, stringify } = JSON;
export const { apply, defineProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;
export const isArray: (value: unknown) => value is unknown[] = Array.isArray;
// eslint-disable-next-line @typescript-eslint/no-unsafe-function-type -- a student's class has no narrower type
export const create: (type: Function, args: unknown[], newTarget?: Function) => object = Reflect.construct;
const { get } = Reflect;

export function ask(question: Question, text = ''): unknown {
  const reply = host(question, stringify(text));
  return reply === undefined ? undefined : parse(reply);
}

/** Fails the request with the host, so that catching the error changes nothing. */
export function refuse(question: 'unsupported' | 'missing' | 'unmade' | 'unsettled', text: string): never {
  ask(question, text);
  throw new Error(text);
}

export function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

export function property(value: unknown, name: PropertyKey): unknown {
  return isObject(value) ? get(value, name) : undefined;
}

/** A store with no prototype for a student to reach. */
export function table<T>(): Record<string, T | undefined> {
  const entries = {};
  setPrototypeOf(entries, null);
  return entries;
}
const { setPrototypeOf } = Reflect;

/** Adds members as the language's own are: replaceable, and unseen by for-in. */
export function install(target: object, members: Record<string, unknown>): void {
  for (const name in members)
    defineProperty(target, name, { value: members[name], writable: true, configurable: true });
}

/** As `install`, for members that are made when they are first read. */
export function installLazily(target: object, makers: Record<string, () => unknown>): void {
  for (const name in makers) {
    const set = (value: unknown): void => install(target, { [name]: value });
    defineProperty(target, name, { get: makers[name], set, configurable: true });
  }
}
