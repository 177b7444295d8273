// Tests and the code under test share their built-ins. Sealed, those can be replaced by the tests alone.
import {
  defineProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  isObject,
  ownKeys,
  property,
} from '../../host';
import { isUnavailable } from '../../unavailable';

/** Writing to the built-in itself does nothing, and writing to an object that inherits from it works as ever. */
interface Slot {
  value: unknown;
}

/** The members that the code may write, as far as its text shows. */
export interface Writes {
  replaced: string[];
  /** Such as `Array.prototype` and `last`. */
  added: [owner: string, name: string][];
}

/** Reading a slot is a call, so on these, which loops use most, only the members in `Writes` become slots. */
const BUSY = new Map<string, object>([
  ['globalThis', globalThis],
  ['Math', Math],
  ['Object', Object],
  ...Object.entries({ Array, String, Number, BigInt, Map, Set, RegExp, Date }).flatMap(
    ([name, type]): [string, object][] => [
      [name, type],
      [`${name}.prototype`, type.prototype],
    ],
  ),
]);
/** Jest, JSON and `await` act on these wherever they find them. */
const TELLING = ['nodeType', 'toJSON', 'then'];

const slots = new Map<object, Map<PropertyKey, Slot>>();
// Whatever replaces a member of these can do no more than print.
const seen = new Set<unknown>([console, process, ...BUSY.values()]);

/** The slow part, which is the same for every program. */
export function sealCommonBuiltIns(): void {
  for (const name of ['fileName', 'lineNumber', 'columnNumber'])
    Reflect.deleteProperty(Function.prototype, name);
  const iterators = [
    [].values(),
    ''[Symbol.iterator](),
    new Map().keys(),
    new Set().keys(),
    ''.matchAll(/./g),
  ];
  for (const each of [...iterators, function* () {}, async function* () {}, async () => {}])
    seal(getPrototypeOf(each));
  for (const owner of BUSY.values()) sealParts(owner);
}

export function sealBusyBuiltIns({ replaced, added }: Writes): void {
  const names = new Set<PropertyKey>(replaced);
  for (const [ownerName, owner] of BUSY) {
    const missing = added.flatMap(([to, name]) => (to === ownerName && !(name in owner) ? [name] : []));
    for (const name of missing.filter((each) => TELLING.includes(each))) makeSlot(owner, name, {});
    for (const key of ownKeys(owner)) {
      const descriptor = getOwnPropertyDescriptor(owner, key);
      // A global that is made on first use is sealed only for tests that name it.
      if (owner !== globalThis || !descriptor?.get)
        lock(owner, key, typeof key === 'symbol' || names.has(key));
    }
    for (const name of missing) defineProperty(owner, name, { writable: true, configurable: true });
    if (owner !== globalThis) Reflect.preventExtensions(owner);
  }
}

export function sealGlobal(name: string): void {
  const value = getOwnPropertyDescriptor(globalThis, name)?.get && property(globalThis, name);
  if (!isObject(value) || isUnavailable(value)) return;
  makeSlot(globalThis, name, { value });
  seal(value);
}

/** With all that it leads to. */
export function seal(value: unknown): void {
  if (!isObject(value) || seen.has(value) || isUnavailable(value)) return;
  seen.add(value);
  sealParts(value);
  for (const key of ownKeys(value)) lock(value, key, true);
  Reflect.preventExtensions(value);
}

function sealParts(owner: object): void {
  seal(getPrototypeOf(owner));
  for (const key of ownKeys(owner)) seal(getOwnPropertyDescriptor(owner, key)?.value);
}

function lock(owner: object, key: PropertyKey, asSlot: boolean): void {
  const descriptor = getOwnPropertyDescriptor(owner, key) ?? {};
  if (asSlot && descriptor.writable && descriptor.configurable) makeSlot(owner, key, descriptor);
  else defineProperty(owner, key, { configurable: false, ...(descriptor.writable && { writable: false }) });
}

function makeSlot(owner: object, key: PropertyKey, { value }: PropertyDescriptor): void {
  const slot: Slot = { value };
  slots.set(owner, (slots.get(owner) ?? new Map<PropertyKey, Slot>()).set(key, slot));
  defineProperty(owner, key, {
    configurable: false,
    get: () => slot.value,
    set(this: unknown, own: unknown) {
      if (this !== owner && isObject(this))
        defineProperty(this, key, { value: own, writable: true, enumerable: true, configurable: true });
    },
  });
}

const slotsOf = slots.get.bind(slots);

/** Lets the tests replace a sealed object's members through a proxy of it. */
export function standsFor(view: object, owner: object): void {
  const own = slotsOf(owner);
  if (own) slots.set(view, own);
}

/** The tests write through this. A sealed object then behaves as it did before. */
export function opened(owner: unknown): unknown {
  const own = isObject(owner) && slotsOf(owner);
  if (!own) return owner;
  const write = (key: PropertyKey, value: unknown): boolean => {
    const slot = own.get(key);
    if (slot) slot.value = value;
    return slot !== undefined;
  };
  return new Proxy(
    {},
    {
      get: (_, key) => property(owner, key),
      has: (_, key) => key in owner,
      set: (_, key, value) => write(key, value) || Reflect.set(owner, key, value),
      deleteProperty: (_, key) => write(key, undefined) || Reflect.deleteProperty(owner, key),
      defineProperty: (_, key, descriptor) =>
        write(key, descriptor.get ? descriptor.get() : descriptor.value) ||
        defineProperty(owner, key, descriptor),
      getOwnPropertyDescriptor: (_, key) =>
        getOwnPropertyDescriptor(owner, key) && {
          value: property(owner, key),
          writable: true,
          configurable: true,
        },
      getPrototypeOf: () => getPrototypeOf(owner),
    },
  );
}
