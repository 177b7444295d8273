import fs from 'node:fs';
import path from 'node:path';
import { LANGUAGES } from '../../model/language';
import { movedUnder, type FileSet } from '../../support/file-set';
import { safeCopy } from '../../student/safe-copy';
import type { Assignment } from '../../assignment/assignment';
import { installFiles } from '../bundle';

/** Anyone can read this bundle, so it holds only a student's copy of the grader. */
export async function classroom50Package(assignment: Assignment): Promise<FileSet> {
  const { files, dependencies } = await safeCopy(
    assignment,
    LANGUAGES.filter((language) => assignment.manifest.languages[language]),
    { 'classroom50.js': 'exports/classroom50/main.ts' },
  );
  const grader = new Map([...files, ...installFiles(dependencies)]);
  const script = fs.readFileSync(path.join(__dirname, 'autograder.py'));
  return new Map([['autograder.py', script], ...movedUnder('fairmark', grader)]);
}
