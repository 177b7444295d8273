import fs from 'node:fs';
import path from 'node:path';
import { LANGUAGES } from '../../model/language';
import { movedUnder, type FileSet } from '../../student/file-set';
import { safeCopy } from '../../student/safe-copy';
import type { Assignment } from '../../assignment/assignment';
import { installFiles } from '../bundle';

const OWN_FILES = ['main.js', 'whole-points.js'];

/** Anyone can read this bundle, so it holds only a student's copy of the grader. */
export function classroom50Package(assignment: Assignment): FileSet {
  const { files, dependencies } = safeCopy(
    assignment,
    LANGUAGES.filter((language) => assignment.manifest.languages[language]),
  );
  const own = (name: string): [string, Buffer] => [name, fs.readFileSync(path.join(__dirname, name))];
  const grader = new Map([
    ...files,
    ...installFiles(dependencies),
    ...movedUnder('dist/exports/classroom50', new Map(OWN_FILES.map(own))),
  ]);
  return new Map([own('autograder.py'), ...movedUnder('fairmark', grader)]);
}
