import type { Alias } from '../../runtime';
import {
  apply,
  ask,
  create,
  defineProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  isObject,
  ownKeys,
  property,
  stringify,
} from './host';
import { encode } from './values';

/** The JSON of the calls that the host has yet to see, each followed by a comma. */
let calls = '';
/** Calls that a watched method makes on its own class are its own business. */
let depth = 0;

export function flushWatched(): void {
  if (calls === '') return;
  ask('watched', `[${calls}null]`);
  calls = '';
}

/** Returns the class to use in place of this one, which also sees methods that are fields of each instance. */
export function watched(type: object): object {
  const prototype = property(type, 'prototype');
  if (!isObject(prototype) || typeof type !== 'function') return type;
  // Inherited methods too, but not those of Object, which has no prototype.
  for (let owner: object | null = prototype; owner && getPrototypeOf(owner); owner = getPrototypeOf(owner)) {
    recordMethods(owner, prototype);
  }
  return new Proxy(type, {
    construct(target, args: unknown[], newTarget): object {
      depth++;
      try {
        const instance = create(target, args, newTarget);
        recordMethods(instance, instance);
        return instance;
      } finally {
        depth--;
      }
    },
  });
}

function recordMethods(owner: object, onto: object): void {
  for (const name of ownKeys(owner)) {
    const descriptor = getOwnPropertyDescriptor(owner, name);
    const method: unknown = descriptor?.value;
    if (typeof name !== 'string' || name === 'constructor' || typeof method !== 'function') continue;
    if (owner !== onto && getOwnPropertyDescriptor(onto, name)) continue;

    const start = `{"method":${stringify(name)},"args":`;
    function value(this: unknown, ...args: unknown[]): unknown {
      depth++;
      let result: unknown;
      try {
        result = typeof method === 'function' && apply(method, this, args);
      } finally {
        depth--;
      }
      if (depth === 0) calls += `${start}${encode(args, false)},"result":${encode(result, false)}},`;
      return result;
    }
    defineProperty(onto, name, { ...descriptor, value });
  }
}

/** On instances and on the class alike, since the student's method may be static. */
export function addAlias(type: object, { expected, actual }: Alias): void {
  function value(this: unknown, ...args: unknown[]): unknown {
    const own = property(this, actual) ?? property(this, `#${actual}`);
    const method = own ?? property(type, actual);
    return typeof method === 'function' ? apply(method, own ? this : type, args) : method;
  }
  for (const owner of [type, property(type, 'prototype')]) {
    if (isObject(owner) && expected !== actual)
      defineProperty(owner, expected, { value, writable: true, configurable: true });
  }
}
