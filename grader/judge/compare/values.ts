import { meaningOf, type Meaning } from '../../assignment/data';
import type { Data, Expectation } from '../../assignment/schemas/steps';
import type { ObjectValue, Value } from '../../languages/protocol';
import { isObject, textOf } from '../values';

export interface Comparison extends Pick<Expectation, 'within' | 'anyOrder' | 'asText'> {
  /** The results that earlier steps named. */
  named: ReadonlyMap<string, Value>;
}

type Tagged = Exclude<Value, null | boolean | number | string | Value[]>;

/** Inclusive, although 1.1 - 1 is a little more than 0.1 in binary. */
export function isWithin(value: number, wanted: number, tolerance: number): boolean {
  const noise =
    tolerance === 0 ? 0 : 4 * Number.EPSILON * Math.max(Math.abs(value), Math.abs(wanted), tolerance);
  return value === wanted || (Number.isFinite(noise) && Math.abs(value - wanted) <= tolerance + noise);
}

/** Whether what the code gave is what the fixture says. */
export function isSame(value: Value, wanted: Data, options: Comparison): boolean {
  const meaning = meaningOf(wanted);
  const tagged = taggedOf(value);
  switch (meaning.kind) {
    case 'plain':
      return isPlain(value, meaning.value, options);
    case 'integer':
      if (options.within) return isPlain(value, Number(meaning.digits), options);
      return (
        (Number.isInteger(value) ? String(BigInt(Number(value))) : digitsOf(value, options)) ===
        meaning.digits
      );
    case 'between':
      return typeof value === 'number' && value >= meaning.low && value <= meaning.high;
    case 'matches':
      return typeof value === 'string' && new RegExp(meaning.pattern).test(value);
    case 'special':
      return tagged?.tag === meaning.name;
    case 'list':
    case 'set':
      return isCollection(value, meaning, options);
    case 'map':
      return tagged !== undefined && hasEntries(tagged, meaning.entries, options);
    case 'fields':
      if (tagged?.tag === 'object' && isInstance(tagged)) return hasFields(tagged, meaning.entries, options);
      return tagged !== undefined && hasEntries(tagged, meaning.entries, options);
    case 'ref': {
      const earlier = options.named.get(meaning.name) ?? null;
      if (!isObject(earlier)) return isSame(value, dataOf(earlier), options);
      return (
        isObject(value) &&
        (value.handle === earlier.handle ||
          (value.className === earlier.className && isSame(value, dataOf(earlier), options)))
      );
    }
    default:
      throw new Error(`A fixture's ${meaning.kind} value was not resolved.`);
  }
}

/** The fixture's way to say this value. */
export function dataOf(value: Value): Data {
  if (value === null || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(dataOf);
  switch (value.tag) {
    case 'undefined':
      return null;
    case 'integer':
      return { $integer: value.digits };
    case 'enum':
      return value.name;
    case 'set':
      return { $set: value.items.map(dataOf) };
    case 'map':
      return { $map: value.entries.map((entry) => entry.map(dataOf)) };
    case 'object':
      if (value.items) return value.items.map(dataOf);
      if (value.properties === undefined) return value.text ?? {};
      return Object.fromEntries(propertiesOf(value).map(([name, held]) => [name, dataOf(held)]));
    default:
      return { $number: value.tag };
  }
}

/** The field that an author means by this name. Whether it starts with an underscore is the student's choice. */
export function fieldOf({ properties = [] }: ObjectValue, name: string): Value | undefined {
  const plain = (text: string): string => text.replaceAll('_', '').toLowerCase();
  return (properties.find(([own]) => own === name) ??
    properties.find(([own]) => plain(own) === plain(name)))?.[1];
}

function taggedOf(value: Value): Tagged | undefined {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : undefined;
}

function isPlain(value: Value, wanted: null | boolean | number | string, options: Comparison): boolean {
  const tagged = taggedOf(value);
  // Not every language has undefined, so one suite could not tell the two apart in all of them.
  if (wanted === null) return value === null || tagged?.tag === 'undefined';
  if (typeof wanted === 'number') {
    const number = tagged?.tag === 'integer' ? Number(tagged.digits) : value;
    if (typeof number === 'number') return isWithin(number, wanted, options.within ?? 0);
  }
  if (tagged?.tag === 'enum') return wanted === tagged.name || wanted === tagged.value;
  // A library's object, such as a date, is known only by its text.
  if (
    tagged?.tag === 'object' &&
    tagged.properties === undefined &&
    typeof wanted === 'string' &&
    !options.asText
  )
    return withoutIdleTime(tagged.text) === withoutIdleTime(wanted);
  return options.asText === true ? textOf(value) === String(wanted) : value === wanted;
}

/** Languages differ in how much of a round time they write. */
function withoutIdleTime(text: string | null): string | undefined {
  return text?.replace(/^(\d{4}-\d\d-\d\d)(?:T00:00|(T\d\d:\d\d))?(?::00|(:\d\d))?(?:\.0+)?Z?$/, '$1$2$3');
}

function digitsOf(value: Value, { asText }: Comparison): string | undefined {
  return asText === true || taggedOf(value)?.tag === 'integer' ? textOf(value) : undefined;
}

function isCollection(
  value: Value,
  { kind, items }: Extract<Meaning, { items: Data[] }>,
  options: Comparison,
): boolean {
  const tagged = taggedOf(value);
  const held = Array.isArray(value)
    ? value
    : tagged?.tag === 'map'
      ? tagged.entries
      : tagged && 'items' in tagged
        ? tagged.items
        : undefined;
  if (held?.length !== items.length) return false;
  const inner = options.anyOrder === true ? { ...options, anyOrder: false } : options;
  const fits = (item: Value, wanted: Data): boolean => isSame(item, wanted, inner);
  const hasOrder = kind === 'list' && !options.anyOrder && tagged?.tag !== 'set' && tagged?.tag !== 'map';
  return hasOrder ? held.every((item, at) => fits(item, items[at] ?? null)) : canPair(held, items, fits);
}

function isInstance({ className, properties }: ObjectValue): boolean {
  return properties !== undefined && className !== 'Object';
}

/** A class may keep more than it is asked about, such as a cache. */
function hasFields(object: ObjectValue, fields: [string, Data][], options: Comparison): boolean {
  if (fields.length === 0) return object.properties?.length === 0;
  return fields.every(([name, wanted]) => {
    const held = fieldOf(object, name);
    return held !== undefined && isSame(held, wanted, options);
  });
}

function hasEntries(value: Tagged, wanted: [Data, Data][], options: Comparison): boolean {
  const isPlainObject = value.tag === 'object' && value.properties !== undefined && !isInstance(value);
  const entries = value.tag === 'map' ? value.entries : isPlainObject ? propertiesOf(value) : undefined;
  // The keys of a JSON object, and of a plain object, can only be text.
  const keys = { named: options.named, asText: true };
  return (
    entries?.length === wanted.length &&
    canPair<[Value, Value], [Data, Data]>(
      entries,
      wanted,
      ([key, held], [wantedKey, data]) => isSame(key, wantedKey, keys) && isSame(held, data, options),
    )
  );
}

function propertiesOf({ properties = [] }: ObjectValue): [string, Value][] {
  return properties.filter(([, held]) => taggedOf(held)?.tag !== 'undefined');
}

/** Whether each item has a partner of its own. Under a tolerance, an earlier choice may have to give way. */
function canPair<A, B>(
  items: readonly A[],
  partners: readonly B[],
  fits: (item: A, partner: B) => boolean,
): boolean {
  const holders = new Map<number, A>();
  const place = (item: A, start: number, asked: Set<number>): boolean => {
    for (const isFree of [true, false]) {
      for (let offset = 0; offset < partners.length; offset++) {
        const at = (start + offset) % partners.length;
        const [partner, holder] = [partners[at], holders.get(at)];
        if (
          partner === undefined ||
          (holder === undefined) !== isFree ||
          asked.has(at) ||
          !fits(item, partner)
        )
          continue;
        asked.add(at);
        if (holder !== undefined && !place(holder, at, asked)) continue;
        holders.set(at, item);
        return true;
      }
    }
    return false;
  };
  return items.every((item, at) => place(item, at, new Set()));
}
