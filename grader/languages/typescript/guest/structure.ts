// Values as the protocol shows them to a request for `structure`.
import {
  apply,
  ask,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  isArray,
  isObject,
  ownKeys,
  property,
  stringify,
} from './host';
import { classNameOf, encode, encodeObject } from './values';

const MAX_DEPTH = 300;
/** Objects that point at each other have more paths than can be shown, so after this many a repeat has no parts. */
const MAX_REPEATS = 10_000;

/** The JSON of a value. With `take`, iterators outside the student's objects are read, each up to that many items. */
export function structureOf(root: unknown, take?: number): string {
  const open = new Set<object>();
  const shown = new Set<object>();
  let repeats = 0;

  function show(value: unknown, readsIterators: boolean): string {
    if (!isObject(value)) return encode(value, false);
    if (shown.has(value)) repeats++;
    const isRepeat = open.has(value) || (repeats > MAX_REPEATS && shown.has(value) && !isFlatList(value));
    if (isRepeat || open.size >= MAX_DEPTH) return encodeObject(value, false);
    open.add(value);
    shown.add(value);
    const json = showParts(value, readsIterators);
    open.delete(value);
    return json;
  }

  function showParts(value: object, readsIterators: boolean): string {
    const list = (items: unknown[]): string => {
      let json = '';
      for (let index = 0; index < items.length; index++)
        json += (index > 0 ? ',' : '') + show(items[index], readsIterators);
      return `[${json}]`;
    };
    if (isArray(value)) return list(value);
    if (value instanceof Set) return `{"tag":"set","items":${list([...value])}}`;
    if (value instanceof Map) return `{"tag":"map","entries":[${[...value].map(list).join()}]}`;
    if (ArrayBuffer.isView(value)) return encode(value, true);
    if (value instanceof Date)
      return `${encodeObject(value, false).slice(0, -'null}'.length)}${stringify(value.toJSON())}}`;
    if (typeof value === 'function' || value instanceof RegExp) return encodeObject(value, true);

    const isPlain = getPrototypeOf(value) === null || classNameOf(value) === 'Object';
    const iterates = typeof property(value, Symbol.iterator) === 'function';
    const isUsedUp = isIterator(value);
    if (isUsedUp || (iterates && isPlain))
      return readsIterators ? list(itemsOf(value, take)) : encodeObject(value, true);
    const opening = encodeObject(value, true).slice(0, -1);
    const properties = fieldsOf(value).map(
      ([name, held]) => `[${stringify(name)},${show(held, readsIterators && isPlain)}]`,
    );
    const items =
      iterates && (readsIterators || value === root) ? `,"items":${list(itemsOf(value, take))}` : '';
    return `${opening},"properties":[${properties.join()}]${items}}`;
  }

  return show(root, take !== undefined);
}

function isFlatList(value: object): boolean {
  return isArray(value) && !value.some(isObject);
}

/** A method that happens to be called `next` does not make one, so the host goes by what a class says it returns. */
export function isIterator(value: unknown): value is object {
  if (typeof property(value, 'next') !== 'function') return false;
  return ask('is-iterator', classNameOf(value)) === true;
}

/** The iterator is left open, so that a later request can go on with it. */
export function itemsOf(source: object, take = Infinity): unknown[] {
  const iterate = property(source, Symbol.iterator);
  const iterator: unknown = typeof iterate === 'function' ? apply(iterate, source, []) : source;
  const next = property(iterator, 'next');
  if (typeof next !== 'function')
    throw new TypeError(`The iterator of ${classNameOf(source)} has no method next`);
  const items: unknown[] = [];
  while (items.length < take) {
    const result: unknown = apply(next, iterator, []);
    if (!isObject(result)) throw new TypeError(`Iterator result ${String(result)} is not an object`);
    if (property(result, 'done')) break;
    items[items.length] = property(result, 'value');
  }
  return items;
}

/** Without methods that are held in fields. The compiler gives each #private field a getter and a setter. */
function fieldsOf(value: object): [string, unknown][] {
  const hidden: string[] = [];
  for (let owner = getPrototypeOf(value); owner && getPrototypeOf(owner); owner = getPrototypeOf(owner)) {
    const [declarer, keys] = [owner, ownKeys(owner).map(String)];
    hidden.unshift(
      ...keys.filter((key) => key.startsWith('#') && getOwnPropertyDescriptor(declarer, key)?.set),
    );
  }
  const fields: [string, unknown][] = [
    ...Object.entries(value),
    ...hidden.map((key): [string, unknown] => [key.slice(1), property(value, key)]),
  ];
  return fields.filter(([, held]) => typeof held !== 'function');
}
