import fs from 'node:fs';
import { openAssignment, openUntrusted } from '../judge/open-assignment';
import type { Assignment } from '../assignment/assignment';
import { loadAssignment } from '../assignment/load';
import { shippedAssignments } from '../assignment/locate';
import { findRepository, type Repository } from '../assignment/repository-config';
import { isOwnWork } from '../student/repository/current';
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
  const own = repository && (given.assignment === undefined || namesIt(given.assignment, repository));
  return { submission, repository, assignment: own ? assignmentIn(repository) : openAssignment(idOrPath) };
}

/** Only the repository's own copy of the grader trusts the plays in it: staff may be looking at a student's. */
export function assignmentIn({ root, assignmentFolder }: Repository): Assignment {
  return (isOwnWork(root) ? openAssignment : openUntrusted)(assignmentFolder);
}

/** A student's copy ships no assignments, but -a may still name the one in the repository. */
function namesIt(id: string, { assignmentFolder }: Repository): boolean {
  return shippedAssignments().length === 0 && loadAssignment(assignmentFolder).manifest.id === id;
}
