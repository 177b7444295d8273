// Node itself lays out what is printed. It gets a description of each object, and never the object.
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
import { pack } from './wire';

/** A packed primitive, `['symbol', description]`, or `['ref', index]` for an object. */
type Part = unknown;

export interface Likeness {
  kind:
    | 'object'
    | 'array'
    | 'typed'
    | 'set'
    | 'map'
    | 'date'
    | 'regexp'
    | 'error'
    | 'boxed'
    | 'promise'
    | 'weak'
    | 'class'
    | 'function'
    | 'custom';
  /** Of its class, or of the class that it extends if it is one. Null if it has none. */
  name: string | null;
  tag?: string;
  /** What a date, error, function or the like holds. */
  content?: Part;
  size?: number;
  /** Pairs of index and item, or of key and value. */
  items?: [Part, Part][];
  fields?: [key: Part, value: Part, accessors?: [gets: boolean, sets: boolean]][];
}

const CUSTOM = Symbol.for('nodejs.util.inspect.custom');
/** Listing the keys of a long array costs far more than showing its start. */
const MAX_LISTED = 1000;
const sourceOf = property(Function.prototype, 'toString');
const NativeDate = Date;

/** As `util.inspect`. */
export function inspect(value: unknown, options?: unknown): string {
  if (typeof value === 'number') return value === 0 && 1 / value < 0 ? '-0' : `${value}`;
  if (typeof value === 'boolean' || value === undefined || value === null) return `${value}`;
  const limit = (name: string, usual: number): number => {
    const given = property(options, name);
    return given === undefined ? usual : Number(given ?? Infinity);
  };
  const described = describe(value, limit('depth', 2), limit('maxArrayLength', 100));
  return String(ask('inspect', stringify([described, pack(options)])));
}

/** What `console.table` prints. */
export function tabulate(value: object, columns: unknown): string {
  return String(ask('table', stringify([describe(value, 3, Infinity), pack(columns)])));
}

/** Breadth first, so that an object is described at the least depth at which it shows. */
function describe(root: unknown, maxDepth: number, maxItems: number): [Part, Likeness[]] {
  const indexes = new Map<object, number>();
  const queue: [object, number][] = [];
  let depth = -1;
  const part = (value: unknown): Part => {
    if (typeof value === 'symbol') return ['symbol', value.description];
    if (!isObject(value)) return pack(value);
    if (depth > maxDepth) return null;
    if (!indexes.has(value)) indexes.set(value, queue.push([value, depth + 1]) - 1);
    return ['ref', indexes.get(value)];
  };
  const first = part(root);
  const likenesses: Likeness[] = [];
  for (const [value, at] of queue) {
    depth = at;
    // Past the last level, only whether it is empty shows. The item after the last bears on how numbers line up.
    likenesses.push(likenessOf(value, at > maxDepth ? 1 : maxItems + 1, part));
  }
  return [first, likenesses];
}

function likenessOf(value: object, most: number, part: (value: unknown) => Part): Likeness {
  const custom = property(value, CUSTOM);
  if (typeof custom === 'function') {
    const shown: unknown = apply(custom, value, [2, { stylize: String }, inspect]);
    if (shown !== value)
      return isObject(shown)
        ? likenessOf(shown, most, part)
        : { kind: 'custom', name: null, content: String(shown) };
  }
  const prototype = getPrototypeOf(value);
  const tag = property(value, Symbol.toStringTag);
  const likeness: Likeness = {
    name: prototype && nameOf(property(prototype, 'constructor')),
    ...(typeof tag === 'string' && { tag }),
    ...contentOf(value, most, part),
  };
  const { kind, size = 0 } = likeness;
  const isIndexed = kind === 'array' || kind === 'typed' || value instanceof String;
  if (isIndexed && (kind !== 'array' || size > MAX_LISTED)) return likeness;

  // Under jest, Node keeps notes of its own on a promise.
  if (kind === 'promise') return likeness;

  const keys = ownKeys(value);
  const fields: Likeness['fields'] = (likeness.fields = []);
  // An array's own indexes come before its length.
  for (let index = isIndexed ? keys.indexOf('length') : 0; index < keys.length; index++) {
    const key = keys[index] ?? '';
    const found: Partial<Record<keyof PropertyDescriptor, unknown>> =
      getOwnPropertyDescriptor(value, key) ?? {};
    const { enumerable, get, set, value: held } = found;
    if (enumerable) fields.push((get ?? set) ? [part(key), null, [!!get, !!set]] : [part(key), part(held)]);
  }
  return likeness;
}

function contentOf(
  value: object,
  most: number,
  part: (value: unknown) => Part,
): Partial<Likeness> & Pick<Likeness, 'kind'> {
  const items: [Part, Part][] = [];
  if (isArray(value) || (ArrayBuffer.isView(value) && 'length' in value)) {
    const size = Number(value.length);
    for (let index = 0; index < size && index < most; index++)
      if (index in value) items.push([index, part(property(value, index))]);
    return { kind: isArray(value) ? 'array' : 'typed', size, items };
  }
  if (value instanceof Map || value instanceof Set) {
    for (const [key, item] of value.entries()) if (items.push([part(key), part(item)]) >= most) break;
    return { kind: value instanceof Map ? 'map' : 'set', size: value.size, items };
  }
  if (typeof value === 'function') {
    // The source goes to no function, since the code may have replaced any.
    const source: unknown = typeof sourceOf === 'function' && apply(sourceOf, value, []);
    const isClass = typeof source === 'string' && source >= 'class' && source < 'clast';
    return {
      content: nameOf(value),
      ...(isClass ? { kind: 'class', name: nameOf(getPrototypeOf(value)) } : { kind: 'function' }),
    };
  }
  if (value instanceof NativeDate) return { kind: 'date', content: pack(value.getTime()) };
  if (value instanceof RegExp) return { kind: 'regexp', content: pack([value.source, value.flags]) };
  if (value instanceof Error)
    return { kind: 'error', content: pack([String(value.name), String(value.message)]) };
  if (value instanceof Number || value instanceof String || value instanceof Boolean)
    return { kind: 'boxed', content: pack(value.valueOf()) };
  if (value instanceof WeakMap || value instanceof WeakSet) return { kind: 'weak' };
  return { kind: value instanceof Promise ? 'promise' : 'object' };
}

function nameOf(type: unknown): string {
  const name = property(type, 'name');
  return typeof name === 'string' ? name : '';
}
