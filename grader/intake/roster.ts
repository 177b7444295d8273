import { readInputFile } from '../support/files';
import { compareText } from '../support/words';
import { LIMITS } from './limits';
import type { ClassEntry, ClassListing } from './listing';
import { pairUp } from './identity/pair-up';
import { parseRoster, type Roster, type Student } from './tables/parse-roster';
import { idKey } from './unique-ids';

export type { Roster, Student };

export interface RosterMatch {
  /** Every entry of the listing, with the roster's names. */
  entries: ClassEntry[];
  /** Students with no entry. They have no attempts, and ids that no entry has. */
  missing: ClassEntry[];
  /** Those of `entries` that hold work and belong to no student. */
  unmatched: ClassEntry[];
  /** The student behind each id in `entries` and `missing`. */
  students: Map<string, Student>;
  warnings: string[];
}

/** Reads a class list or an LMS's exported gradebook. */
export function readRoster(file: string): Roster {
  return parseRoster(readInputFile(file, LIMITS.tableBytes), file);
}

export function matchRoster(listing: ClassListing, roster: Roster): RosterMatch {
  const { pairs, warnings } = pairUp(listing.entries, listing.system, roster);
  const students = new Map([...pairs].map(([entry, student]) => [entry.id, student]));
  const entries = listing.entries.map((entry) => filledIn(entry, pairs.get(entry)));

  const matched = new Set(pairs.values());
  const taken = new Set(entries.map(({ id }) => idKey(id)));
  const missing = roster.students
    .filter((student) => !matched.has(student))
    .map((student) => {
      let id = student.id;
      while (taken.has(idKey(id))) id += `-line-${student.line}`;
      taken.add(idKey(id));
      students.set(id, student);
      return filledIn({ id, attempts: [] }, student);
    });
  if (pairs.size === 0) {
    const [example, row] = [listing.entries[0]?.id, roster.students[0]?.id];
    warnings.push(
      `No submission matches ${roster.sheet.file}: their ids look like "${example}", and its like "${row}".`,
    );
  }
  return {
    entries,
    missing: missing.sort((a, b) => compareText(a.id, b.id)),
    unmatched: entries.filter(({ id, attempts }) => attempts.length > 0 && !students.has(id)),
    students,
    warnings: [...roster.warnings, ...warnings],
  };
}

/** A gradebook's time is that of the latest attempt, and fills in only where the download has none. */
function filledIn(entry: ClassEntry, student: Student | undefined): ClassEntry {
  if (student === undefined) return entry;
  const { name = entry.name, email = entry.email } = student;
  const { submittedAt } = student.handIn;
  const attempts = entry.attempts.map((attempt, index, all) =>
    submittedAt && !attempt.submittedAt && index === all.length - 1 ? { ...attempt, submittedAt } : attempt,
  );
  return { ...entry, ...(name && { name }), ...(email && { email }), attempts };
}
