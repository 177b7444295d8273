import path from 'node:path';
import { jsonText } from '../../support/file-set';
import { writeWhole } from '../../support/files';

const FIRST_DEADLINE = Date.parse('2026-02-06T23:59:00Z');
const HOUR = 3_600_000;
const LATE_EVERY = 7;

/** Writes a deadline and times of hand-in beside the submissions, and returns the options that name them. */
export function deadlineOptions(submissions: string, ids: readonly string[], week: number): string[] {
  const timeAfter = (hours: number): string =>
    new Date(FIRST_DEADLINE + (week * 7 * 24 + hours) * HOUR).toISOString();
  const [policy, times] = [`${submissions}-policy.json`, `${submissions}-times.csv`];
  writeWhole(policy, jsonText({ timezone: 'UTC', due: timeAfter(0), late: { percentPerDay: 10 } }));
  const rows = ids.map((id, index) => `${id},${timeAfter(index % LATE_EVERY === 1 ? 5 : -3)}`);
  writeWhole(times, ['student,time', ...rows, ''].join('\n'));
  return ['--policy', policy, '--times', times];
}

/** The same for the class list and the term's policy. Those who are always late run out of slip days. */
export function termOptions(folder: string, ids: readonly string[]): string[] {
  const [roster, policy] = [path.join(folder, 'roster.csv'), path.join(folder, 'term.json')];
  const rows = ids.map((id, index) => `${id},Sample Student ${index + 1}`);
  writeWhole(roster, ['id,name', ...rows, ''].join('\n'));
  writeWhole(policy, jsonText({ slipDays: 2 }));
  return ['--roster', roster, '--policy', policy];
}
