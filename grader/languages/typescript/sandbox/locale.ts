// Dates and Intl as Node gives them on a machine set to UTC and US English, whatever this one is set to.

export type Burn = (fuel: number) => void;

/** Valid in Node, but not supplied. */
export class Lacking extends Error {}

const LOCALE = 'en-US';
const FUEL_PER_FORMATTER = 10_000;
const FUEL_PER_SEGMENTED = 100;
const MAX_SEGMENTED = 20_000;
const MAX_FORMATTERS = 200;
const METHODS: Record<string, string[] | undefined> = {
  Collator: ['compare'],
  DateTimeFormat: ['format', 'formatToParts', 'formatRange', 'formatRangeToParts'],
  NumberFormat: ['format', 'formatToParts', 'formatRange', 'formatRangeToParts'],
  PluralRules: ['select', 'selectRange'],
  RelativeTimeFormat: ['format', 'formatToParts'],
  ListFormat: ['format', 'formatToParts'],
  DisplayNames: ['of'],
  Segmenter: ['segment'],
};

// Taken now, since under a student's jest the guest's versions replace these while a session runs.
const NativeIntl = Intl;
const { parse } = Date;
const LOCALISERS = new Map(
  Object.entries({ Date, String }).flatMap(([owner, { prototype }]) =>
    Object.getOwnPropertyNames(prototype)
      .filter((name) => name.startsWith('toLocale'))
      .map((name): [string, unknown] => [`${owner}.${name}`, Reflect.get(prototype, name)]),
  ),
);
const formatters = new Map<string, object>();
const construct: (type: CallableFunction, args: unknown[]) => object = Reflect.construct;

/** A locale that Node does not know would fall back on the machine's. */
function localesOf(given: unknown): string[] {
  const list: unknown[] = Array.isArray(given) ? given : given === undefined ? [] : [given];
  return [...list.map(String), LOCALE];
}

function inUtc(options: unknown): object {
  const given = typeof options === 'object' && options !== null ? options : {};
  return { ...given, timeZone: ('timeZone' in given ? given.timeZone : undefined) ?? 'UTC' };
}

/** Calls a method of one of Intl's classes. */
export function intl([kind, locales, options, method, ...args]: unknown[], burn: Burn): unknown {
  const [className, methodName] = [String(kind), String(method)];
  const type: unknown = Object.hasOwn(METHODS, className) && Reflect.get(NativeIntl, className);
  if (
    typeof type !== 'function' ||
    !(methodName === 'resolvedOptions' || METHODS[className]?.includes(methodName))
  )
    throw new Lacking(`Intl.${className}.${methodName}`);

  const key = JSON.stringify([className, locales, options]);
  const formatter =
    formatters.get(key) ??
    construct(type, [localesOf(locales), className === 'DateTimeFormat' ? inUtc(options) : options]);
  if (formatters.size >= MAX_FORMATTERS) formatters.clear();
  formatters.set(key, formatter);
  // The charge may not depend on what other sessions left in the cache. Sorting needs comparisons to be cheap.
  if (className !== 'Collator') burn(FUEL_PER_FORMATTER / 10);
  if (formatter instanceof NativeIntl.Segmenter && methodName === 'segment')
    return segmentsOf(formatter, String(args[0]), burn);
  const member: unknown = Reflect.get(formatter, methodName);
  return typeof member === 'function' ? Reflect.apply(member, formatter, args) : undefined;
}

/** Each without the whole text, which the guest has. */
function segmentsOf(segmenter: Intl.Segmenter, text: string, burn: Burn): object[] {
  // Some releases of Node copy the text for every segment.
  if (text.length > MAX_SEGMENTED) throw new Lacking('Intl.Segmenter on so long a text');
  burn(text.length * (FUEL_PER_SEGMENTED + text.length / 100));
  return Array.from(segmenter.segment(text), ({ segment, index, isWordLike }) => ({
    segment,
    index,
    ...(isWordLike !== undefined && { isWordLike }),
  }));
}

let collator: Intl.Collator | undefined;

/** A plain localeCompare, which sorting calls too often for the way of `intl`. */
export function compare([first, second]: unknown[]): number {
  return (collator ??= new NativeIntl.Collator(LOCALE)).compare(String(first), String(second));
}

/** Calls a method such as Date.toLocaleDateString. */
export function localised([method, value, locales, options]: unknown[], burn: Burn): unknown {
  const localiser = LOCALISERS.get(String(method));
  if (typeof localiser !== 'function') throw new Lacking(String(method));
  if (value instanceof Date) burn(FUEL_PER_FORMATTER);
  return Reflect.apply(localiser, value, [localesOf(locales), inUtc(options)]);
}

const ISO = /^([+-]\d{6}|\d{4})(-\d\d){0,2}(?<time>T[\d:.]+)?$/i;
const NAMES_ZONE = /\d.*(?<![a-z])(Z|UTC?|GMT|[ECMP][SD]T)(?![a-z])|:\d\d?(\.\d+)?\s*([ap]m\s*)?[+-]\d/is;
const MAX_DATE_TEXT = 200;

/** Node reads a time without a zone as local, so the zone is added. */
export function parseDate(text: string): number {
  if (Number.isNaN(parse(text))) return NaN;
  if (text.length > MAX_DATE_TEXT) throw new Lacking('a date inside a long text');
  const iso = ISO.exec(text);
  if (iso) return parse(iso.groups?.time ? `${text}Z` : text);
  const bare = text.replace(/\([^)]*\)?/g, ' ');
  return parse(NAMES_ZONE.test(bare) ? text : `${bare} UTC`);
}
