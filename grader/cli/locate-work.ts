import fs from 'node:fs';
import { openAssignment } from '../judge/open-assignment';
import type { Assignment } from '../assignment/assignment';
import { shippedAssignments } from '../assignment/locate';
import { findRepository, type Repository } from '../assignment/repository-config';
import { InputError } from '../support/input-error';
import { listed } from '../support/words';

export interface Located {
  submission: string;
  assignment: Assignment;
  repository: Repository | undefined;
}

/** In a student's repository neither the path nor the assignment needs to be given. */
export function locateWork(given: { path?: string; assignment?: string }): Located {
  if (given.path !== undefined && !fs.existsSync(given.path)) {
    throw new InputError(given.path, 'there is no such file or folder.', 'Check the path.');
  }
  const repository =
    findRepository(given.path ?? '.') ?? (given.assignment ? undefined : findRepository('.'));
  const submission = given.path ?? repository?.root ?? '.';
  const idOrPath = given.assignment ?? repository?.assignmentFolder;
  if (idOrPath === undefined) {
    const fix = `Add -a with ${listed([...shippedAssignments(), 'the path of an assignment'], 'or')}.`;
    throw new InputError(submission, 'nothing here says which assignment this is.', fix);
  }
  // A student's copy ships no assignments, but -a may still name the one in the repository.
  const own =
    repository && shippedAssignments().length === 0 ? openAssignment(repository.assignmentFolder) : undefined;
  const isOwn = own !== undefined && [undefined, own.manifest.id].includes(given.assignment);
  return { submission, repository, assignment: isOwn ? own : openAssignment(idOrPath) };
}
