import fs from 'node:fs';
import path from 'node:path';
import { Type } from '@sinclair/typebox';
import { unzipSync } from 'fflate';
import { readPolicy } from '../../course/read-policy';
import { jsonText, movedUnder, readFileSet, type FileSet } from '../../support/file-set';
import { pinnedVersions, Versions } from '../../student/safe-copy/packages';
import type { Assignment } from '../../assignment/assignment';
import { PACKAGE_ROOT } from '../../support/package-root';
import { readTyped } from '../../support/read-json';
import { conforms } from '../../support/validate';
import { wholeAssignment } from '../../assignment/create/whole-assignment';
import { libraryFiles } from '../../judge/tests/libraries';
import { LANGUAGES } from '../../model/language';
import { installFiles } from '../bundle';
import { POLICY_FILE, SETTINGS_FILE, Settings } from './settings';

const GRADER_FOLDER = 'fairmark';

/** The whole grader, hidden cases and all: Gradescope shows its source to staff only. */
export async function gradescopePackage(
  assignment: Assignment,
  settings: Settings,
  policyFile: string | undefined,
): Promise<FileSet> {
  const { dependencies } = readTyped(
    Type.Object({ dependencies: Versions }),
    path.join(PACKAGE_ROOT, 'package.json'),
  );
  const grader: FileSet = new Map([
    ...installFiles(pinnedVersions(Object.keys(dependencies))),
    ...['dist', 'reports'].flatMap((folder) => [
      ...movedUnder(folder, readFileSet(path.join(PACKAGE_ROOT, folder))),
    ]),
    ...movedUnder('assignment', wholeAssignment(assignment)),
    ...movedUnder('assignment', await libraryFiles(assignment, LANGUAGES)),
    [SETTINGS_FILE, jsonText(settings)],
  ]);
  if (policyFile !== undefined) {
    // A fault in it must show now, not on every submission.
    readPolicy(policyFile);
    grader.set(POLICY_FILE, fs.readFileSync(policyFile));
  }
  const scripts = ['setup.sh', 'run_autograder'].map(
    (name) => [name, fs.readFileSync(path.join(__dirname, name))] as const,
  );
  return new Map([...scripts, ...movedUnder(GRADER_FOLDER, grader)]);
}

/** Exporting again must not change the cases under students who have already handed in. */
export function seedOfPackage(file: string): string | undefined {
  const entry = `${GRADER_FOLDER}/${SETTINGS_FILE}`;
  try {
    const stored = unzipSync(fs.readFileSync(file), { filter: ({ name }) => name === entry })[entry];
    const settings: unknown = JSON.parse(new TextDecoder().decode(stored));
    return conforms(Settings, settings) ? settings.seed : undefined;
  } catch {
    return undefined;
  }
}
