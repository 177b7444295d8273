import fs from 'node:fs';
import path from 'node:path';
import { shippedAssignments } from '../../assignment/locate';
import { CONFIG_FILE, findRepository, type Repository } from '../../assignment/repository-config';
import { InputError } from '../../support/input-error';
import { PACKAGE_ROOT } from '../../support/package-root';
import { GRADER_FOLDER } from './layout';

/** The student's repository that the command was run in. */
export function currentRepository(folder: string = process.cwd()): Repository {
  const repository = findRepository(folder);
  if (repository !== undefined) return repository;
  throw new InputError(
    folder,
    `there is no ${CONFIG_FILE} here or in a folder above.`,
    "Run this in an assignment's repository.",
  );
}

/**
 * Whether the work lies in the repository whose own copy of the grader is running. No file in the work can say so:
 * a repository that staff have cloned looks exactly as it does to its student.
 */
export function isOwnWork(work: string): boolean {
  const isStudentsCopy = path.basename(PACKAGE_ROOT) === GRADER_FOLDER && shippedAssignments().length === 0;
  const root = fs.realpathSync.native(path.dirname(PACKAGE_ROOT));
  return isStudentsCopy && (fs.realpathSync.native(work) + path.sep).startsWith(root + path.sep);
}
