import { DateTime, Info } from 'luxon';
import type { Terms } from '../scoring/policy';
import { readTyped } from '../support/read-json';
import { invalidAt, suggest } from '../support/validate';
import { PolicyFile } from './policy-schema';
import { readTime, TIME_FIX } from './read-time';

export interface Policy {
  file: string;
  /** For a student without an extension or an excuse. */
  terms: Terms;
  extensions: [student: string, due: number][];
  excused: string[];
}

export function readPolicy(file: string): Policy {
  const policy = readTyped(PolicyFile, file);
  const { due, early, late, extensions = {} } = policy;
  const typedTimes = [due ?? [], early?.by ?? [], Object.values(extensions)].flat();
  const zone = zoneOf(policy, file, typedTimes);
  const deadline = (typed: string, pointer: string): number => {
    const time = readTime(typed, typedTimes);
    if (time.kind === 'unreadable') throw invalidAt(file, pointer, `is unclear: ${time.cause}`, TIME_FIX);
    return DateTime.fromISO(time.iso, { zone }).endOf(time.precision).toMillis();
  };
  if (due === undefined && (late !== undefined || Object.keys(extensions).length > 0)) {
    throw invalidAt(
      file,
      '',
      'has no "due", so nothing can be late',
      'Add it, such as "due": "2026-04-15 23:59".',
    );
  }
  if (late !== undefined && Object.keys(late).length === 0) {
    throw invalidAt(file, '/late', 'is empty', 'Say what lateness costs, such as "percentPerDay": 10.');
  }

  const classDue = due === undefined ? undefined : deadline(due, '/due');
  const terms: Terms = {
    zone,
    due: classDue,
    classDue,
    graceMinutes: policy.graceMinutes ?? 0,
    late,
    early: early && { by: deadline(early.by, '/early/by'), bonusPercent: early.bonusPercent },
    excused: false,
    attempt: policy.attempt ?? 'latest',
  };
  if (terms.early && terms.due !== undefined && terms.early.by > terms.due) {
    throw invalidAt(file, '/early/by', 'is after "due"', 'Correct one of the two.');
  }
  return {
    file,
    terms,
    extensions: Object.entries(extensions).map(([student, typed]) => [
      student,
      deadline(typed, `/extensions/${student}`),
    ]),
    excused: policy.excused ?? [],
  };
}

/** Never the grading machine's zone: the same policy must give the same grades anywhere. */
function zoneOf({ timezone }: PolicyFile, file: string, typedTimes: string[]): string {
  if (timezone !== undefined) {
    const name = timezone.trim().replaceAll(' ', '_');
    // An abbreviation such as EST is a fixed offset to the library, but to its writer it follows summer time.
    const isPlace = name.includes('/') || /^(utc|gmt)([+-]\d{1,2}(:\d\d)?)?$/i.test(name);
    if (isPlace && Info.normalizeZone(name).isValid) return name;
    const near = suggest(name, Intl.supportedValuesOf('timeZone'));
    const fix = near.startsWith('Did you') ? near : 'Name a place, such as America/New_York or Europe/Paris.';
    throw invalidAt(file, '/timezone', `is "${timezone}", which is not the name of a time zone`, fix);
  }
  const zones = typedTimes.map((typed) => {
    const time = readTime(typed, typedTimes);
    if (time.kind === 'unreadable') return 'utc';
    if (time.hasOffset) return DateTime.fromISO(time.iso, { setZone: true }).zone.name;
    throw invalidAt(
      file,
      '',
      `has no "timezone", so "${typed}" names no one moment`,
      'Add it, such as "timezone": "America/New_York".',
    );
  });
  return zones[0] ?? 'utc';
}
