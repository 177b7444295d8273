// Where QuickJS and Node differ in ways that could change a grade.
import { apply, ask, getPrototypeOf, install, isArray, isObject, property, stringify } from './host';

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

function structuredClone(value: unknown, copies = new Map<unknown, unknown>()): unknown {
  if (typeof value === 'function')
    throw Object.assign(new Error('A function could not be cloned.'), { name: 'DataCloneError' });
  if (!isObject(value)) return value;
  if (copies.has(value)) return copies.get(value);
  if (value instanceof Date) return new Date(value.getTime());
  if (value instanceof RegExp) return new RegExp(value);
  const slice = property(value, 'slice');
  if (ArrayBuffer.isView(value) && typeof slice === 'function') return apply(slice, value, []);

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
  install(Array.prototype, {
    sort(this: unknown[], compare?: Compare): unknown {
      const isShort = isArray(this) && this.length >= 2 && this.length <= MAX_INSERTION_SORT;
      if (typeof compare !== 'function' || !isShort || this.includes(undefined)) {
        return typeof nativeSort === 'function' && apply(nativeSort, this, [compare]);
      }
      const sorted = [...this];
      sortAsNode(sorted, compare);
      sorted.forEach((item, index) => (this[index] = item));
      return this;
    },
    toSorted(this: unknown[], compare?: Compare): unknown[] {
      return [...this].sort(compare);
    },
  });
  install(String.prototype, {
    localeCompare(this: string, other: unknown, _locale?: unknown, options?: unknown): unknown {
      return ask('locale', stringify([String(this), String(other), options ?? {}]));
    },
  });
  install(Number.prototype, {
    toLocaleString(this: number, _locale?: unknown, options?: unknown): unknown {
      return ask('locale', stringify([null, String(this), options ?? {}]));
    },
  });
  install(Error, { captureStackTrace: (): void => undefined });
  install(globalThis, { structuredClone: (value: unknown) => structuredClone(value) });
}
