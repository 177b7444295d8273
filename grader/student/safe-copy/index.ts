import path from 'node:path';
import type { Language } from '../../model/language';
import type { Assignment } from '../../assignment/assignment';
import { jsonText, movedUnder, readFileSet, type FileSet } from '../../support/file-set';
import { COMMON_FOLDER } from '../repository/layout';
import { englishWordFiles, wordListLicence } from '../data-files';
import { recordedAssignment } from './assignment';
import { pinnedVersions, type Versions } from './packages';
import { studentProgram } from './program';
import { packageVersion } from '../../support/version';

export const ASSIGNMENT_FOLDER = 'assignment';

export interface SafeCopy {
  /** Once the dependencies are installed, `node fairmark.js check PATH -a assignment` runs among these. */
  files: FileSet;
  dependencies: Versions;
}

/** A copy of the grader that is safe to publish: no reference, mistake, hidden case or course seed. */
export async function safeCopy(
  assignment: Assignment,
  languages: readonly Language[],
  entries?: Record<string, string>,
): Promise<SafeCopy> {
  const { files: program, packages } = await studentProgram(languages, entries);
  const hasWordList = englishWordFiles(assignment.manifest).length > 0;
  if (!hasWordList) packages.delete('word-list');
  const dependencies = pinnedVersions(packages);
  const manifest = {
    name: 'fairmark',
    version: packageVersion(),
    private: true,
    type: 'commonjs',
    dependencies,
  };

  const files: FileSet = new Map([
    ['package.json', jsonText(manifest)],
    ...readFileSet(path.join(COMMON_FOLDER, 'launcher')),
    ...program,
    ...movedUnder(ASSIGNMENT_FOLDER, await recordedAssignment(assignment, languages)),
  ]);
  if (hasWordList) files.set('word-list-licence.txt', wordListLicence());
  return { files, dependencies };
}
