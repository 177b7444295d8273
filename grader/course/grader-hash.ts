import fs from 'node:fs';
import path from 'node:path';
import type { Assignment } from '../assignment/assignment';
import { readSolutions } from '../assignment/solutions';
import { readVariants } from '../assignment/variants';
import { gradesOwnTests } from '../intake/own-tests';
import { listFiles } from '../support/files';
import { hashOf } from '../support/hash';
import { PACKAGE_ROOT } from '../support/package-root';

let engine: string | undefined;
let templates: string | undefined;

/** Changes with the grader's code, and with the assignment's plays and solutions, but not with a report's template. */
export function graderHash(assignment: Assignment): string {
  const borrowed = (assignment.manifest.standIns ?? []).flatMap(({ alternatives = [] }) => alternatives);
  const usesMistakes = gradesOwnTests(assignment);
  const variants =
    borrowed.length === 0 && !usesMistakes
      ? []
      : readVariants(assignment).filter(({ id }) => usesMistakes || borrowed.includes(id));
  return hashOf([
    engineHash(),
    folderHash(path.join(assignment.folders.fixtures, 'plays')),
    JSON.stringify([
      readSolutions(assignment),
      variants.map(({ id, kind, description, includes, edits }) => [id, kind, description, includes, edits]),
    ]),
  ]);
}

/** Changes with anything in fairmark that can change a page. */
export function pagesHash(): string {
  templates ??= folderHash(path.join(PACKAGE_ROOT, 'reports'));
  return hashOf([engineHash(), templates]);
}

function engineHash(): string {
  return (engine ??= folderHash(path.join(PACKAGE_ROOT, 'dist')));
}

function folderHash(folder: string): string {
  const names = fs.existsSync(folder) ? listFiles(folder) : [];
  return hashOf(names.flatMap((name) => [name, fs.readFileSync(path.join(folder, name))]));
}
