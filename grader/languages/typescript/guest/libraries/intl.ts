import { now } from '../clock';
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
];

function classFor(kind: string): object {
  // Not a class, since Node allows most of these to be called without `new`.
  function Formatter(locales?: unknown, options?: unknown): object {
    const call = (method: string, first?: unknown, second?: unknown): unknown => {
      if (kind === 'DateTimeFormat' && first === undefined && method !== 'resolvedOptions') first = now();
      if (kind === 'ListFormat' && first instanceof Set) first = [...first];
      return native('intl', kind, locales, options, method, first, second);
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
