// Builds harmless look-alikes of the guest's objects, so that Node prints them as it would print the real ones.
import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { inspect, type InspectOptions } from 'node:util';
import { TYPED_ARRAYS, unpack } from '../guest/wire';
import { Halt } from './faults';
import { parseList } from './guest-data';
import type { Burn } from './locale';

const OPTIONS = [
  'depth',
  'maxArrayLength',
  'maxStringLength',
  'breakLength',
  'compact',
  'sorted',
  'colors',
  'showHidden',
  'numericSeparator',
];
const FUEL_PER_CALL = 2000;
const FUEL_PER_CHARACTER = 10;
const FUEL_PER_ITEM = 10;

type Read = (part: unknown) => unknown;

/** Answers the guest's `inspect`. */
export function inspected(json: string, burn: Burn): string {
  return printed(json, burn, (value, settings) => {
    const options: InspectOptions = Object.fromEntries(
      OPTIONS.flatMap((name) => (field(settings, name) === undefined ? [] : [[name, field(settings, name)]])),
    );
    return inspect(value, options);
  });
}

/** Answers the guest's `tabulate`. */
export function tabulated(json: string, burn: Burn): string {
  return printed(json, burn, (value, columns) => {
    let text = '';
    const write = (chunk: unknown, _encoding: unknown, done: () => void): void => {
      text += String(chunk);
      done();
    };
    new Console({ stdout: new Writable({ write }), colorMode: false }).table(
      value,
      Array.isArray(columns) ? columns.map(String) : undefined,
    );
    return text;
  });
}

function printed(json: string, burn: Burn, print: (value: unknown, settings: unknown) => string): string {
  burn(FUEL_PER_CALL + json.length * FUEL_PER_CHARACTER);
  const [described, settings] = parseList(json);
  const [root, all] = listOf(described);
  const likenesses = listOf(all);
  burn(likenesses.reduce<number>((sum, each) => sum + paddingOf(each), 0) * FUEL_PER_ITEM);

  let copies: object[] = [];
  const read: Read = (part) => {
    const [kind, content] = listOf(part);
    if (kind === 'symbol') return Symbol(typeof content === 'string' ? content : undefined);
    return kind === 'ref' ? copies[Number(content)] : unpack(part);
  };
  // Objects that are shared are laid out once for each path to them, so each visit is paid for.
  const pay = (likeness: unknown) => (): void =>
    burn(
      FUEL_PER_ITEM *
        (1 + listOf(field(likeness, 'items')).length + listOf(field(likeness, 'fields')).length),
    );
  try {
    copies = likenesses.map((likeness) => named(emptyCopyOf(likeness), likeness, pay(likeness)));
    copies.forEach((copy, index) => fill(copy, likenesses[index], read));
    return print(read(root), unpack(settings));
  } catch (error) {
    if (error instanceof Halt) throw error;
    // Such as a pattern that QuickJS takes and this Node does not.
    return '[Object]';
  }
}

function emptyCopyOf(likeness: unknown): object {
  const content = unpack(field(likeness, 'content'));
  const [first = '', second = ''] = listOf(content).map(String);
  const called = <T extends object>(type: T, name: unknown): T =>
    Object.defineProperty(type, 'name', { value: String(name) });
  switch (field(likeness, 'kind')) {
    case 'array':
      return new Array<unknown>(sizeOf(likeness));
    case 'typed':
      return new (TYPED_ARRAYS.find(({ name }) => name === field(likeness, 'tag')) ?? Float64Array)(
        sizeOf(likeness),
      );
    case 'set':
      return new Set();
    case 'map':
      return new Map();
    case 'weak':
      return new WeakSet();
    case 'date':
      return new Date(Number(content));
    case 'regexp':
      return new RegExp(first, second);
    case 'error':
      return Object.defineProperties(new Error(second), {
        name: { value: first, writable: true, configurable: true },
        stack: { value: `${second === '' ? first : `${first}: ${second}`}\n    at <anonymous>` },
      });
    case 'boxed':
      return new Object(content);
    case 'promise':
      // Its state cannot be read without waiting.
      return { [inspect.custom]: () => 'Promise { <pending> }' };
    case 'class': {
      const parent = called(class {}, field(likeness, 'name'));
      return called(parent.name === '' ? class {} : class extends parent {}, content);
    }
    case 'function':
      return called(field(likeness, 'name') === 'AsyncFunction' ? async () => {} : () => {}, content);
    case 'custom':
      return { [inspect.custom]: () => String(content) };
    default:
      return {};
  }
}

/** Puts a class of the right name between the copy and its own. */
function named(copy: object, likeness: unknown, onVisit: () => void): object {
  if (typeof copy === 'function' || inspect.custom in copy) return copy;
  const [name, tag] = [field(likeness, 'name'), field(likeness, 'tag')];
  const type = Object.defineProperty(function () {}, 'name', {
    value: name === '' ? 'Object' : String(name),
  });
  const prototype = {};
  Reflect.setPrototypeOf(prototype, name === null ? null : Reflect.getPrototypeOf(copy));
  Object.defineProperties(prototype, {
    ...(name !== null && { constructor: { value: Object.assign(type, { prototype }) } }),
    ...(typeof tag === 'string' && { [Symbol.toStringTag]: { value: tag } }),
    [inspect.custom]: { get: onVisit },
  });
  Reflect.setPrototypeOf(copy, name === null ? null : prototype);
  return copy;
}

function fill(copy: object, likeness: unknown, read: Read): void {
  for (const pair of listOf(field(likeness, 'items'))) {
    const [key, item] = listOf(pair).map(read);
    if (copy instanceof Map) copy.set(key, item);
    else if (copy instanceof Set) copy.add(item);
    else Reflect.set(copy, Number(key), item);
  }
  // What was left out is only counted.
  if (copy instanceof Map) while (copy.size < sizeOf(likeness)) copy.set({}, 0);
  if (copy instanceof Set) while (copy.size < sizeOf(likeness)) copy.add({});

  for (const [key, value, accessors] of listOf(field(likeness, 'fields')).map(listOf)) {
    const [gets, sets] = listOf(accessors).map((has) => (has ? (): void => undefined : undefined));
    const name = read(key);
    Reflect.defineProperty(copy, typeof name === 'symbol' ? name : String(name), {
      enumerable: true,
      ...(accessors === undefined ? { value: read(value) } : { get: gets, set: sets }),
    });
  }
}

/** An array's length alone takes no memory. */
const paddingOf = (likeness: unknown): number => (field(likeness, 'kind') === 'array' ? 0 : sizeOf(likeness));
const sizeOf = (likeness: unknown): number => Number(field(likeness, 'size')) >>> 0;
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const field = (owner: unknown, name: string): unknown =>
  typeof owner === 'object' && owner !== null ? Reflect.get(owner, name) : undefined;
