import { now } from '../clock';
import { isArray, isObject, property } from '../host';
import { native } from '../native';
import { partial } from '../unavailable';

const KINDS = [
  'Collator',
  'DateTimeFormat',
  'NumberFormat',
  'PluralRules',
  'RelativeTimeFormat',
  'ListFormat',
  'DisplayNames',
  'Segmenter',
];
const METHODS = [
  'resolvedOptions',
  'compare',
  'format',
  'formatToParts',
  'formatRange',
  'formatRangeToParts',
  'select',
  'selectRange',
  'of',
  'segment',
];

function segmentsOf(parts: unknown[], input: string): object {
  const segments = parts.filter(isObject).map((part) => ({ ...part, input }));
  return {
    [Symbol.iterator]: () => segments.values(),
    containing: (at = 0) =>
      at < input.length ? segments.findLast((each) => Number(property(each, 'index')) <= at) : undefined,
  };
}

function classFor(kind: string): object {
  // Not a class, since Node allows most of these to be called without `new`.
  function Formatter(locales?: unknown, options?: unknown): object {
    const call = (method: string, first?: unknown, second?: unknown): unknown => {
      if (kind === 'DateTimeFormat' && first === undefined && method !== 'resolvedOptions') first = now();
      if (kind === 'ListFormat' && first instanceof Set) first = [...first];
      const result = native('intl', kind, locales, options, method, first, second);
      return method === 'segment' && isArray(result) ? segmentsOf(result, String(first)) : result;
    };
    // Bad options throw here.
    call('resolvedOptions');
    const formatter = Object.fromEntries(METHODS.map((method) => [method, call.bind(undefined, method)]));
    Reflect.setPrototypeOf(formatter, prototype);
    return formatter;
  }
  const prototype = {};
  return partial(`Intl.${kind}`, Object.assign(Formatter, { prototype }));
}

export const Intl = partial('Intl', Object.fromEntries(KINDS.map((kind) => [kind, classFor(kind)])));
