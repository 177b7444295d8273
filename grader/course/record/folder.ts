import fs from 'node:fs';
import path from 'node:path';
import type { Static, TSchema } from '@sinclair/typebox';
import { parseStored } from '../../model/earlier-pictures';
import { messageOf } from '../../support/errors';
import { readInputFile, writeWhole } from '../../support/files';
import { InputError } from '../../support/input-error';
import { conforms, validated } from '../../support/validate';

// The longest string that Node can hold.
const MAX_BYTES = 500 * 2 ** 20;

/** Facts, which nothing else could give back. */
export function inRecord(outFolder: string, ...names: string[]): string {
  return path.join(outFolder, 'record', ...names);
}

/** What grading again would give back. */
export function inCache(outFolder: string, ...names: string[]): string {
  return path.join(outFolder, '.fairmark', ...names);
}

export function namesIn(folder: string, extension: string): string[] {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(extension) && !name.startsWith('.')).sort();
}

/** A damaged fact stops the run, as going on without it could give a wrong grade. */
export function readFact<T extends TSchema>(schema: T, file: string): Static<T> {
  const text = new TextDecoder().decode(readInputFile(file, MAX_BYTES));
  try {
    return validated(schema, parseStored(text), file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const fix = 'Put it back from a copy of the folder; or move it away, and grade again.';
    throw new InputError(file, `it is damaged (${messageOf(error)}).`, fix);
  }
}

export function readFactIfAny<T extends TSchema>(schema: T, file: string): Static<T> | undefined {
  return fs.existsSync(file) ? readFact(schema, file) : undefined;
}

/** What cannot be read from the cache is only made again. */
export function readCached<T extends TSchema>(schema: T, file: string): Static<T> | undefined {
  try {
    const data: unknown = parseStored(fs.readFileSync(file, 'utf8'));
    return conforms(schema, data) ? data : undefined;
  } catch {
    return undefined;
  }
}

export function writeJson(file: string, data: object): void {
  writeWhole(file, `${JSON.stringify(data)}\n`);
}
