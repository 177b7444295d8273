import { DateTime } from 'luxon';

/** A moment as a person typed it. `precision` is the smallest unit that they wrote. */
export type TypedTime =
  | { kind: 'time'; iso: string; hasOffset: boolean; precision: 'day' | 'minute' | 'second' }
  | { kind: 'unreadable'; cause: string };

type Order = 'day-first' | 'month-first';

const CLOCK =
  /(?:^|[\sT,]+)(?:at\s+)?(\d{1,2})(?:[:h](\d{2})(?::(\d{2})(?:[.,]\d+)?)?\s*(?:([ap])\.?\s?m\.?)?|\s*([ap])\.?\s?m\.?)\s*(z|utc|gmt|(?:utc|gmt)?\s*[+-]\d{1,2}(?::?\d{2})?)?$/i;
const NUMERIC_DATE = /^(\d{1,2})([/.-])\s?(\d{1,2})\2\s?(\d{4}|\d{2})$/;
// A spreadsheet's date that has lost its format: days since the end of 1899, here from 2009 to 2064.
const SERIAL = /^[45]\d{4}[.,]\d+$/;
const WORDED_DATES = [
  'MMMM d yyyy',
  'MMM d yyyy',
  'd MMMM yyyy',
  'd MMM yyyy',
  'd MMM yy',
  'yyyy MMM d',
  'yyyy M d',
  'yyyyMMdd',
];
export const TIME_FIX = 'Write it as 2026-04-15 23:59.';

/** `others` are the file's other times: one that can be read only one way settles the order of day and month. */
export function readTime(typed: string, others: readonly string[] = []): TypedTime {
  const { date, clock } = split(typed);
  const day = readDate(date, others);
  if (typeof day === 'string') return { kind: 'unreadable', cause: `"${typed}" ${day}` };
  if (clock === null)
    return { kind: 'time', iso: day.toFormat("yyyy-MM-dd'T'00:00:00"), hasOffset: false, precision: 'day' };

  const [, hourText, minute = '0', second, halfAfterMinutes, halfAfterHour, zone] = clock;
  const half = (halfAfterMinutes ?? halfAfterHour)?.toLowerCase();
  const hour = half === undefined ? Number(hourText) : (Number(hourText) % 12) + (half === 'p' ? 12 : 0);
  const moment = DateTime.fromObject(
    { ...day.toObject(), hour, minute: Number(minute), second: Number(second ?? 0) },
    { zone: 'utc' },
  );
  const offset = zone === undefined ? '' : offsetOf(zone);
  if (!moment.isValid || offset === undefined || (half !== undefined && Number(hourText) > 12)) {
    return { kind: 'unreadable', cause: `"${typed}" has no such time of day` };
  }
  const iso = moment.toFormat("yyyy-MM-dd'T'HH:mm:ss") + offset;
  return {
    kind: 'time',
    iso,
    hasOffset: offset !== '',
    precision: second === undefined ? 'minute' : 'second',
  };
}

function split(typed: string): { date: string; clock: RegExpExecArray | null } {
  const text = typed.normalize('NFKC').replace(/\s+/g, ' ').trim().replace(SERIAL, timeOfSerial);
  const clock = CLOCK.exec(text);
  const date = text.slice(0, clock?.index).replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i, '');
  return { date, clock };
}

function timeOfSerial(serial: string): string {
  const seconds = Math.round(Number(serial.replace(',', '.')) * 86_400);
  return DateTime.utc(1899, 12, 30).plus({ seconds }).toFormat('yyyy-MM-dd HH:mm:ss');
}

function readDate(date: string, others: readonly string[]): DateTime | string {
  const numeric = NUMERIC_DATE.exec(date);
  if (numeric === null) {
    const words = date
      .replace(/(?<=\d)(st|nd|rd|th)\b/i, '')
      .replace(/\bsept\b/i, 'Sep')
      .replace(/[\s,./-]+/g, ' ')
      .trim();
    const readings = WORDED_DATES.map((format) =>
      DateTime.fromFormat(words, format, { zone: 'utc', locale: 'en-US' }),
    );
    return readings.find((each) => each.isValid) ?? 'is not a date and time that can be read';
  }

  const [, first, , second, year = ''] = numeric;
  const orders = new Set(others.flatMap((other) => orderOf(split(other).date) ?? []));
  if (orders.size > 1) return 'is in a file that puts the day first in some dates and the month in others';
  const order = orderOf(date) ?? (Number(first) === Number(second) ? 'day-first' : [...orders][0]);
  if (order === undefined) return 'could have the day or the month first';
  const [day, month] = (order === 'day-first' ? [first, second] : [second, first]).map(Number);
  const reading = DateTime.fromObject({ year: Number(year.padStart(4, '20')), month, day }, { zone: 'utc' });
  return reading.isValid ? reading : 'is not a day of the calendar';
}

// Nobody writes the month first with dots.
function orderOf(date: string): Order | undefined {
  const [, first, separator, second] = NUMERIC_DATE.exec(date) ?? [];
  if (Number(second) > 12) return 'month-first';
  return Number(first) > 12 || separator === '.' ? 'day-first' : undefined;
}

function offsetOf(zone: string): string | undefined {
  const [, sign, hours = '', minutes = '00'] = /([+-])(\d{1,2}?):?(\d{2})?$/.exec(zone) ?? [];
  if (sign === undefined) return 'Z';
  return Number(hours) <= 14 && Number(minutes) < 60
    ? `${sign}${hours.padStart(2, '0')}:${minutes}`
    : undefined;
}
