import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import { Results } from '../model/results';
import { messageOf } from '../support/errors';
import { readInputFile, writeWhole } from '../support/files';
import { InputError } from '../support/input-error';
import { readTyped } from '../support/read-json';
import { closed, FILE_HEADER } from '../support/schema';
import { validated } from '../support/validate';

/** The options that a regrade keeps unless told otherwise, as absolute paths. */
export const REMEMBERED = ['policy', 'overrides', 'roster', 'times', 'provided'] as const;
export type Remembered = Partial<Record<(typeof REMEMBERED)[number], string>>;

const Path = Type.Optional(Type.String());
const CourseState = closed({
  ...FILE_HEADER,
  assignment: Type.String(),
  assignmentPath: Type.String({ description: 'What -a named: an id or an absolute path.' }),
  seed: Type.String(),
  remembered: closed({ policy: Path, overrides: Path, roster: Path, times: Path, provided: Path }),
  confirmed: Type.Record(Type.String(), Type.String(), {
    description: 'The hash of the work, by student id.',
  }),
});
export type CourseState = Static<typeof CourseState>;

// The longest string that Node can hold.
const MAX_RESULTS_BYTES = 500 * 2 ** 20;

export function privateFolder(outFolder: string): string {
  return path.join(outFolder, '.fairmark');
}

export function readState(outFolder: string): CourseState | undefined {
  const file = path.join(privateFolder(outFolder), 'course.json');
  return fs.existsSync(file) ? readTyped(CourseState, file) : undefined;
}

/** Written before any grading, so that an interrupted run resumes on the same seed. */
export function writeState(outFolder: string, state: CourseState): void {
  writeWhole(path.join(privateFolder(outFolder), 'course.json'), `${JSON.stringify(state, null, 2)}\n`);
}

export function readResults(outFolder: string): Results | undefined {
  const file = path.join(outFolder, 'results.json');
  if (!fs.existsSync(file)) return undefined;
  const text = readInputFile(file, MAX_RESULTS_BYTES)
    .toString()
    .replace(/^\uFEFF/, '');
  try {
    return validated(Results, JSON.parse(text), file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(file, `it is damaged (${messageOf(error)}).`, 'Move it away, and grade again.');
  }
}

export function keepInHistory(outFolder: string, { gradedAt }: Results): void {
  const kept = path.join(outFolder, 'history', `results-${gradedAt.replace(/[^\w-]/g, '-')}.json`);
  if (!fs.existsSync(kept)) writeWhole(kept, fs.readFileSync(path.join(outFolder, 'results.json')));
}

export function newSeed(): string {
  return randomBytes(12).toString('hex');
}
