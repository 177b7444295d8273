// Where QuickJS and Node differ in ways that could change a grade.
import {
  apply,
  ask,
  getPrototypeOf,
  install,
  installLazily,
  isArray,
  isObject,
  property,
  refuse,
  stringify,
} from './host';
import { native } from './native';

type Compare = (a: unknown, b: unknown) => number;

/** Node merges runs in longer arrays. */
const MAX_INSERTION_SORT = 63;

/**
 * The comparisons that Node makes, in its order: an opening run, then binary insertion. They decide the result
 * when a comparator is inconsistent, as in a shuffle by `sort(() => Math.random() - 0.5)`.
 */
function sortAsNode(items: unknown[], compare: Compare): void {
  const descending = compare(items[1], items[0]) < 0;
  let run = 2;
  while (run < items.length && compare(items[run], items[run - 1]) < 0 === descending) run++;
  if (descending) items.splice(0, run, ...items.slice(0, run).reverse());

  for (let next = run; next < items.length; next++) {
    const item = items[next];
    let left = 0;
    let right = next;
    while (left < right) {
      const middle = (left + right) >> 1;
      if (compare(item, items[middle]) < 0) right = middle;
      else left = middle + 1;
    }
    items.copyWithin(left + 1, left, next)[left] = item;
  }
}

/**
 * Node always asks whether the later item goes before the earlier. That matters to a comparator that never says
 * "equal", such as `a > b ? 1 : -1`.
 */
function askedAsNode(items: unknown[], compare: Compare): Compare {
  return (i, j) => {
    const [earlier, later] = [Math.min(Number(i), Number(j)), Math.max(Number(i), Number(j))];
    return compare(items[later], items[earlier]) < 0 === (i === later) ? -1 : 1;
  };
}

/** Node's way, a compensated sum of scaled squares, since distances are often compared exactly. */
function hypot(...values: unknown[]): number {
  const sizes = values.map((value) => Math.abs(Number(value)));
  if (sizes.includes(Infinity)) return Infinity;
  const largest = Math.max(0, ...sizes);
  if (largest === 0) return 0;
  let [sum, lost] = [0, 0];
  for (const size of sizes) {
    const square = (size / largest) * (size / largest) - lost;
    const next = sum + square;
    lost = next - sum - square;
    sum = next;
  }
  return Math.sqrt(sum) * largest;
}

async function fromAsync(
  source: AsyncIterable<unknown> | ArrayLike<unknown>,
  map = (item: unknown, _index: number): unknown => item,
): Promise<unknown[]> {
  const items: unknown[] = [];
  const isIterable = (value: object): value is AsyncIterable<unknown> =>
    Symbol.asyncIterator in value || Symbol.iterator in value;
  for await (const item of isObject(source) && isIterable(source) ? source : Array.from(source))
    items.push(await map(item, items.length));
  return items;
}

const UNCLONED = ['Error', 'Number', 'String', 'Boolean', 'DataView', 'Promise', 'WeakMap', 'WeakSet'];
const LEGACY_MATCHES =
  '$1 $2 $3 $4 $5 $6 $7 $8 $9 $& $_ input lastMatch lastParen leftContext rightContext'.split(' ');

function structuredClone(value: unknown, copies = new Map<unknown, unknown>()): unknown {
  if (typeof value === 'function' || typeof value === 'symbol')
    throw Object.assign(new Error(`${String(value)} could not be cloned.`), { name: 'DataCloneError' });
  if (!isObject(value)) return value;
  if (copies.has(value)) return copies.get(value);
  if (value instanceof Date) return new Date(value.getTime());
  if (value instanceof RegExp) return new RegExp(value);
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (value instanceof Uint8Array) return new Uint8Array(value);
  const slice = property(value, 'slice');
  if (ArrayBuffer.isView(value) && typeof slice === 'function') return apply(slice, value, []);
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (UNCLONED.includes(kind)) return refuse('unsupported', `structuredClone of ${kind}`);

  const clone = (inner: unknown): unknown => structuredClone(inner, copies);
  const copy =
    value instanceof Map
      ? new Map()
      : value instanceof Set
        ? new Set()
        : isArray(value)
          ? new Array<unknown>(value.length)
          : {};
  copies.set(value, copy);
  if (value instanceof Map && copy instanceof Map)
    value.forEach((item, key) => copy.set(clone(key), clone(item)));
  else if (value instanceof Set && copy instanceof Set) value.forEach((item) => copy.add(clone(item)));
  else for (const key of Object.keys(value)) Reflect.set(copy, key, clone(property(value, key)));
  return copy;
}

export function installLanguage(): void {
  // A stand-in is part of the solution, and printing one of its methods would put that in the report.
  install(Function.prototype, {
    toString(this: { name: string }): string {
      return `function ${this.name}() { [native code] }`;
    },
  });

  const nativeSort = property(getPrototypeOf([]), 'sort');
  const sortNatively = (items: unknown[], compare?: Compare): unknown =>
    typeof nativeSort === 'function' && apply(nativeSort, items, [compare]);
  install(Array.prototype, {
    sort(this: unknown[], compare?: Compare): unknown {
      if (typeof compare !== 'function' || !isArray(this) || this.length < 2 || this.includes(undefined))
        return sortNatively(this, compare);
      const items = [...this];
      if (items.length <= MAX_INSERTION_SORT) {
        sortAsNode(items, compare);
        items.forEach((item, index) => (this[index] = item));
        return this;
      }
      if (compare(items[0], items[0]) === 0) return sortNatively(this, compare);
      const order = [...items.keys()];
      sortNatively(order, askedAsNode(items, compare));
      order.forEach((from, index) => (this[index] = items[from]));
      return this;
    },
    toLocaleString(this: unknown[], ...settings: unknown[]): string {
      const localise = (item: unknown): unknown => {
        const method = property(Object(item), 'toLocaleString');
        return item === null || item === undefined || typeof method !== 'function'
          ? ''
          : apply(method, item, settings);
      };
      return this.map(localise).join();
    },
    toSorted(this: unknown[], compare?: Compare): unknown[] {
      return [...this].sort(compare);
    },
  });
  install(String.prototype, {
    localeCompare(this: string, other: unknown, locales?: unknown, options?: unknown): unknown {
      const [first, second] = [String(this), String(other)];
      if (locales === undefined && options === undefined) return ask('compare', stringify([first, second]));
      return native('intl', 'Collator', locales, options, 'compare', first, second);
    },
  });
  for (const name of ['toLocaleLowerCase', 'toLocaleUpperCase']) {
    const plain = property(String.prototype, name.replace('Locale', ''));
    install(String.prototype, {
      [name](this: string, locales?: unknown): unknown {
        if (locales === undefined && typeof plain === 'function') return apply(plain, this, []);
        return native('localised', `String.${name}`, String(this), locales);
      },
    });
  }
  for (const { prototype } of [Number, BigInt]) {
    install(prototype, {
      toLocaleString(this: number, locales?: unknown, options?: unknown): unknown {
        return native('intl', 'NumberFormat', locales, options, 'format', this.valueOf());
      },
    });
  }
  install(Math, { hypot });
  install(Error, { captureStackTrace: (): void => undefined, stackTraceLimit: 10 });
  for (const name of ['dispose', 'asyncDispose'])
    if (!(name in Symbol)) install(Symbol, { [name]: Symbol.for(`nodejs.${name}`) });
  if (!('fromAsync' in Array)) install(Array, { fromAsync });
  if (!('$1' in RegExp))
    installLazily(
      RegExp,
      Object.fromEntries(LEGACY_MATCHES.map((name) => [name, () => refuse('unsupported', `RegExp.${name}`)])),
    );
  install(globalThis, { structuredClone: (value: unknown) => structuredClone(value) });
}
