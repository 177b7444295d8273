import { ask, isArray, isObject, property, stringify } from './host';
import { partial } from './unavailable';
import { classNameOf } from './values';

const MAX_DEPTH = 2;
const MAX_ITEMS = 100;

/** Close to what Node prints, on one line. */
export function inspect(value: unknown, depth = 0): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return `[Function: ${value.name || '(anonymous)'}]`;
  if (!isObject(value)) return String(value);
  if (value instanceof Error || value instanceof RegExp) return String(value);
  if (value instanceof Date) return stringify(value);

  const name = classNameOf(value);
  if (depth > MAX_DEPTH) return `[${name}]`;
  const inner = (item: unknown): string => inspect(item, depth + 1);
  if (isArray(value)) return bracketed('[', value, inner, ']');
  if (value instanceof Set) return bracketed(`Set(${value.size}) {`, [...value], inner, '}');
  if (value instanceof Map)
    return bracketed(`Map(${value.size}) {`, [...value], (pair) => pair.map(inner).join(' => '), '}');
  const field = (key: string): string => `${key}: ${inner(property(value, key))}`;
  return bracketed(name === 'Object' ? '{' : `${name} {`, Object.keys(value), field, '}');
}

function bracketed<T>(open: string, items: T[], show: (item: T) => string, close: string): string {
  if (items.length === 0) return open + close;
  const more = items.length > MAX_ITEMS ? `, ... ${items.length - MAX_ITEMS} more items` : '';
  return `${open} ${items.slice(0, MAX_ITEMS).map(show).join(', ')}${more} ${close}`;
}

const plain = (value: unknown): string => (typeof value === 'string' ? value : inspect(value));

export function format(...values: unknown[]): string {
  const first = values[0];
  if (values.length === 1) return plain(first);
  if (typeof first !== 'string') return values.map(plain).join(' ');
  let used = 1;
  const filled = first.replace(/%[sdifoOj]/g, (mark) =>
    used < values.length ? plain(values[used++]) : mark,
  );
  return [filled, ...values.slice(used).map(plain)].join(' ');
}

export function print(text: unknown): boolean {
  ask('print', String(text));
  return true;
}

const log = (...values: unknown[]): void => void print(`${format(...values)}\n`);
const ignore = (): void => undefined;

export const console = partial('console', {
  ...Object.fromEntries(
    ['log', 'info', 'warn', 'error', 'debug', 'trace', 'table', 'dir', 'group', 'groupCollapsed'].map(
      (name) => [name, log],
    ),
  ),
  ...Object.fromEntries(
    ['groupEnd', 'clear', 'count', 'countReset', 'time', 'timeLog', 'timeEnd'].map((name) => [name, ignore]),
  ),
  assert: (condition: unknown, ...values: unknown[]): void =>
    condition ? undefined : log('Assertion failed', ...values),
});
