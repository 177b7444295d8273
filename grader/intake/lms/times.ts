const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const ISO = /^(\d{4})-(\d\d)-(\d\d)[T ](\d\d):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(Z|UTC|[+-]\d\d:?\d\d)?$/i;
const IN_WORDS =
  /^(?:[a-z]+day,? )?(?:([a-z]+)\.? (\d\d?)|(\d\d?) ([a-z]+)\.?),? (\d{4}),? (\d\d?)[:_.]?(\d\d) ?(?:([ap])\.?m\.?)?$/;

/** Year, month, day, hour, minute and second as ISO 8601 with no offset; undefined if there is no such time. */
export function localTime(fields: number[]): string | undefined {
  const [year = NaN, month = NaN, day = NaN, hour = 0, minute = 0, second = 0] = fields;
  const date = new Date(Date.UTC(year, month - 1, day, hour, minute, second));
  const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day && minute < 60 && second < 60;
  return isReal && year >= 1970 ? date.toISOString().slice(0, 19) : undefined;
}

/** "2026-04-15 23:59:00.000 -07:00" and the like. */
export function isoTime(text: string): string | undefined {
  const match = ISO.exec(text.trim());
  const time = match && localTime(match.slice(1, 7).map((field) => Number(field ?? 0)));
  if (!time) return undefined;
  return time + (match[7] ?? '').replace(/^(z|utc)$/i, 'Z').replace(/(\d\d)(\d\d)$/, '$1:$2');
}

/** "Apr 15, 2026 803 PM" or "Wednesday, 15 April 2026, 20:03". Other languages give undefined. */
export function timeInWords(text: string): string | undefined {
  const match = IN_WORDS.exec(text.trim().toLowerCase().replace(/\s+/g, ' '));
  if (match === null) return undefined;
  const [, monthFirst, daySecond, dayFirst, monthSecond, year, hour, minute, half] = match;
  const name = monthFirst ?? monthSecond ?? '';
  const month = MONTHS.findIndex((each) => name.length >= 3 && each.startsWith(name)) + 1;
  if (month === 0 || (half !== undefined && Number(hour) > 12)) return undefined;
  const hours = half === undefined ? Number(hour) : (Number(hour) % 12) + (half === 'p' ? 12 : 0);
  return localTime([Number(year), month, Number(daySecond ?? dayFirst), hours, Number(minute)]);
}

/** Sakai's timestamp.txt: an ISO instant, epoch milliseconds, or yyyyMMddHHmmssSSS in UTC. */
export function sakaiTime(text: string): string | undefined {
  const value = text.trim();
  if (/^\d{13}$/.test(value)) return isoTime(new Date(Number(value)).toISOString());
  return isoTime(value.replace(/^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)\d{3}$/, '$1-$2-$3T$4:$5:$6Z'));
}
