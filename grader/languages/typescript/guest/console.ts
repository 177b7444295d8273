import { elapsedTime } from './clock';
import { ask, isObject, property, stringify } from './host';
import { inspect, tabulate } from './inspect';
import { partial } from './unavailable';

const BUILT_IN_TEXTS = [Object, Array, Error, RegExp].map(({ prototype }) => property(prototype, 'toString'));

/** As `util.formatWithOptions`. */
export function formatWithOptions(options: unknown, ...values: unknown[]): string {
  const plain = (value: unknown): string => (typeof value === 'string' ? value : inspect(value, options));
  const first = values[0];
  if (typeof first !== 'string' || !first.includes('%') || values.length === 1)
    return values.map(plain).join(' ');
  let used = 1;
  const filled = first.replace(/%[sdifjoOc%]/g, (mark) =>
    mark === '%%' ? '%' : used < values.length ? converted(mark, values[used++]) : mark,
  );
  return [filled, ...values.slice(used).map(plain)].join(' ');
}

function converted(mark: string, value: unknown): string {
  if (mark === '%c') return '';
  if (mark === '%j') return `${stringify(value)}`;
  if (mark === '%o') return inspect(value, { showHidden: true, depth: 4 });
  if (mark === '%O' || (typeof value === 'bigint' && mark !== '%f')) return inspect(value);
  if (mark === '%s') {
    const isBuiltIn =
      value instanceof Date || BUILT_IN_TEXTS.includes(property(value, 'toString') ?? BUILT_IN_TEXTS[0]);
    return typeof value !== 'string' && isBuiltIn ? inspect(value, { depth: 0 }) : String(value);
  }
  if (typeof value === 'symbol') return 'NaN';
  return inspect(
    mark === '%d' ? Number(value) : mark === '%i' ? parseInt(String(value)) : parseFloat(String(value)),
  );
}

export function format(...values: unknown[]): string {
  const first = values[0];
  return values.length === 1 && typeof first === 'string' ? first : formatWithOptions(undefined, ...values);
}

let indent = '';
const counts = new Map<string, number>();
const stopwatches = new Map<string, number>();

function writeLine(stream: 'out' | 'err', text: string): void {
  ask(stream, `${indent === '' ? text : indent + text.replaceAll('\n', `\n${indent}`)}\n`);
}

const log = (...values: unknown[]): void => writeLine('out', format(...values));
const warn = (...values: unknown[]): void => writeLine('err', format(...values));

function group(...label: unknown[]): void {
  if (label.length > 0) log(...label);
  indent += '  ';
}

function timeLog(label: unknown = 'default', ...values: unknown[]): void {
  const start = stopwatches.get(String(label));
  if (start !== undefined) log('%s: %sms', label, elapsedTime() - start, ...values);
}

export const console = partial('console', {
  log,
  info: log,
  debug: log,
  warn,
  error: warn,
  trace: (...values: unknown[]) => warn(values.length > 0 ? `Trace: ${format(...values)}` : 'Trace'),
  dir: (value: unknown, options?: unknown) => log(inspect(value, options)),
  table: (value: unknown, columns?: unknown) =>
    log(isObject(value) ? tabulate(value, columns).slice(0, -1) : value),
  assert(condition: unknown, ...values: unknown[]): void {
    if (!condition) warn(values.length > 0 ? `Assertion failed: ${format(...values)}` : 'Assertion failed');
  },
  group,
  groupCollapsed: group,
  groupEnd: () => void (indent = indent.slice(2)),
  count(label: unknown = 'default'): void {
    const name = String(label);
    counts.set(name, (counts.get(name) ?? 0) + 1);
    log(`${name}: ${counts.get(name)}`);
  },
  countReset: (label: unknown = 'default') => void counts.delete(String(label)),
  time: (label: unknown = 'default') => void stopwatches.set(String(label), elapsedTime()),
  timeLog,
  timeEnd(label: unknown = 'default'): void {
    timeLog(label);
    stopwatches.delete(String(label));
  },
  // Node clears only a terminal.
  clear: (): void => undefined,
});
