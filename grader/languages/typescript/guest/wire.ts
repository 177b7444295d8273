// How the arguments and results of Node's own built-ins cross between guest and host. Both sides use this file.
const MAX_DEPTH = 6;

/** What the guest says in place of an answer when it can go on only after promise callbacks have run. */
export const WAITING = 'waiting';

export const TYPED_ARRAYS = [
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
];

/** A form that survives JSON: whatever JSON would lose or mistake becomes a list that starts with its kind. */
export function pack(value: unknown, depth = 0): unknown {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  if (typeof value === 'number')
    return value - value === 0 && 1 / value !== -Infinity
      ? value
      : ['number', value === 0 ? '-0' : `${value}`];
  if (typeof value === 'bigint') return ['bigint', `${value}`];
  if (typeof value !== 'object' || depth > MAX_DEPTH) return ['undefined'];
  if (value instanceof Date) return ['date', `${value.getTime()}`];
  if (Array.isArray(value)) return ['list', value.map((item) => pack(item, depth + 1))];
  return ['object', Object.entries(value).map((entry) => pack(entry, depth))];
}

export function unpack(packed: unknown): unknown {
  if (!Array.isArray(packed)) return packed;
  const parts: unknown[] = packed;
  const [kind, content] = parts;
  const items = Array.isArray(content) ? content.map(unpack) : [];
  switch (kind) {
    case 'number':
      return Number(content);
    case 'bigint':
      return BigInt(String(content));
    case 'date':
      return new Date(Number(content));
    case 'list':
      return items;
    case 'object':
      return Object.fromEntries(items.filter((entry) => Array.isArray(entry)));
    default:
      return undefined;
  }
}
