import type { Request, Target } from '../../protocol';
import { apply, isArray, isObject, ownKeys, property, refuse, stringify, table } from './host';

const MAX_DEPTH = 20;
const UNPACKED_DEPTH = 4;
const UNDEFINED = '{"tag":"undefined"}';
const { get } = Reflect;
const objects = table<object>();
/** The JSON of each object that has a handle, up to its text. */
const openings = new Map<object, string>();
const [openingOf, setOpening] = [openings.get.bind(openings), openings.set.bind(openings)];
const plainToString = property(Object.prototype, 'toString');
const [NativeSet, NativeNumber] = [Set, Number];
const { isSafeInteger } = Number;
const TypedArray: unknown = Reflect.getPrototypeOf(Int8Array);
let handleCount = 0;

/** What requests have named with `as`. */
export const named = table<unknown>();

/** The JSON of a protocol Value, built by hand since JSON.stringify would call a student's toJSON. */
export function encode(value: unknown, withText: boolean, depth = 0): string {
  if (value === undefined) return UNDEFINED;
  if (typeof value === 'string') return stringify(value);
  if (typeof value === 'number') return value - value === 0 ? `${value}` : `{"tag":"${value}"}`;
  if (typeof value === 'boolean' || value === null) return `${value}`;
  if (typeof value === 'bigint')
    return isSafeInteger(NativeNumber(value)) ? `${value}` : `{"tag":"integer","digits":"${value}"}`;
  if (typeof value !== 'object' && typeof value !== 'function') return UNDEFINED;

  if (depth >= MAX_DEPTH || !(isArray(value) || isCollection(value))) return encodeObject(value, withText);
  const items = isArray(value) ? value : [...value];
  let json = '';
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    json +=
      (index > 0 ? ',' : '') +
      (typeof item === 'string' ? stringify(item) : encode(item, withText, depth + 1));
  }
  return `[${json}]`;
}

export function encodeResult(request: Request, value: unknown): string {
  if ('unpack' in request && request.unpack === true) return unpack(value);
  return request.op === 'construct' && isObject(value) ? encodeObject(value, false) : encode(value, true);
}

/** Like `encode`, but whatever can be iterated is a list, and other objects show their fields. */
function unpack(value: unknown, depth = 0): string {
  if (!isObject(value) || depth >= UNPACKED_DEPTH) return encode(value, true, MAX_DEPTH);
  const items = isArray(value) ? value : isIterable(value) ? [...value] : undefined;
  const parts = items ?? ownKeys(value).map((key) => property(value, key));
  let json = '';
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    json += (index > 0 ? ',' : '') + (typeof part === 'string' ? stringify(part) : unpack(part, depth + 1));
  }
  return items ? `[${json}]` : `${encodeObject(value, true).slice(0, -1)},"fields":[${json}]}`;
}

function isIterable(value: object): value is Iterable<unknown> {
  return typeof property(value, Symbol.iterator) === 'function';
}

function isCollection(value: object): value is Iterable<unknown> {
  return value instanceof NativeSet || (typeof TypedArray === 'function' && value instanceof TypedArray);
}

export function encodeObject(value: object, withText: boolean): string {
  let opening = openingOf(value);
  if (opening === undefined) {
    const handle = ++handleCount;
    objects[handle] = value;
    opening = `{"tag":"object","handle":${handle},"className":${stringify(classNameOf(value))},"text":`;
    setOpening(value, opening);
  }
  return opening + (withText ? textOf(value) : 'null') + '}';
}

export function classNameOf(value: unknown): string {
  const name = property(property(value, 'constructor'), 'name');
  return typeof name === 'string' ? name : 'Object';
}

function textOf(value: object): string {
  try {
    const toString: unknown = get(value, 'toString');
    if (typeof toString !== 'function' || toString === plainToString) return 'null';
    const text: unknown = apply(toString, value, []);
    return typeof text === 'string' ? stringify(text) : 'null';
  } catch {
    return 'null';
  }
}

export function targetOf(target: Target): unknown {
  if (typeof target === 'number') return objects[target] ?? refuse('unmade', `${target}`);
  return target in named ? named[target] : refuse('unmade', target);
}
