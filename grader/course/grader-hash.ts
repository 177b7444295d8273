import fs from 'node:fs';
import path from 'node:path';
import type { Assignment } from '../suite/assignment';
import { readSolutions } from '../suite/solutions';
import { readVariants } from '../suite/variants';
import { listFiles } from '../support/files';
import { hashOf } from '../support/hash';
import { PACKAGE_ROOT } from '../support/package-root';

/** Changes with the grader's code or templates, and with any part of a solution that grading borrows. */
export function graderHash(assignment: Assignment): string {
  const code = ['dist', 'reports']
    .map((name) => path.join(PACKAGE_ROOT, name))
    .flatMap((folder) =>
      listFiles(folder).flatMap((name) => [name, fs.readFileSync(path.join(folder, name))]),
    );
  const standIns = assignment.manifest.standIns ?? [];
  const borrowed = standIns.flatMap(({ alternatives = [] }) => alternatives);
  const edits =
    borrowed.length === 0 ? [] : readVariants(assignment).filter(({ id }) => borrowed.includes(id));
  const solutions = standIns.length === 0 ? [] : readSolutions(assignment);
  return hashOf([...code, JSON.stringify([solutions, edits.map((each) => each.edits)])]);
}
