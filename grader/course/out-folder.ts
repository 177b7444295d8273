import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../support/input-error';
import { inCache, inRecord } from './record/folder';

const FILES = ['index.html', 'grades.csv', 'results.json', 'similarity.html'];
const FOLDERS = ['students', 'staff', 'upload', 'history', 'record', '.fairmark'];

/** Refuses an output folder in which grading would replace one of its inputs, or anything else that it did not write. */
export function refuseToOverwrite(
  out: string,
  submissions: string | undefined,
  inputs: readonly string[],
): void {
  if (!fs.existsSync(out)) return;
  if (!fs.statSync(out).isDirectory())
    throw new InputError(out, 'this is a file.', 'Give --out a folder; it is made if it does not exist.');
  const fix = `Give --out a folder of its own, such as ${path.join(out, 'marks')}.`;
  const folder = realPathOf(out);
  if (submissions !== undefined && realPathOf(submissions) === folder)
    throw new InputError(out, 'it is the folder of submissions, which is never written to.', fix);

  for (const input of [submissions ?? [], inputs].flat()) {
    const [first = ''] = path.relative(folder, realPathOf(input)).split(path.sep);
    if ([...FILES, ...FOLDERS].includes(first.toLowerCase()))
      throw new InputError(
        input,
        `fairmark writes its own ${first} in ${out}.`,
        'Move it out of there, or give --out another folder.',
      );
  }
  if (isOurs(folder)) return;
  const taken = fs.readdirSync(folder).find((name) => {
    const file = path.join(folder, name);
    if (!FOLDERS.includes(name.toLowerCase())) return FILES.includes(name.toLowerCase());
    return !fs.statSync(file).isDirectory() || fs.readdirSync(file).length > 0;
  });
  if (taken !== undefined)
    throw new InputError(path.join(out, taken), 'fairmark did not write this, and would write over it.', fix);
}

/** It is claimed before anything else is written, so that an interrupted first run leaves a folder that is known. */
export function claimFolder(outFolder: string): void {
  fs.mkdirSync(inRecord(outFolder, 'downloads'), { recursive: true });
}

function isOurs(folder: string): boolean {
  const results = path.join(folder, 'results.json');
  return (
    [inRecord(folder, 'downloads'), inCache(folder, 'course.json')].some((each) => fs.existsSync(each)) ||
    (fs.existsSync(results) && fs.readFileSync(results).includes('"suiteHash"'))
  );
}

function realPathOf(location: string): string {
  return fs.existsSync(location) ? fs.realpathSync.native(location) : path.resolve(location);
}

export function newSeed(): string {
  return randomBytes(12).toString('hex');
}
