import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../support/input-error';
import { PACKAGE_ROOT } from '../support/package-root';
import { suggest } from '../support/validate';
import type { AssignmentFolders } from './assignment';

export const MANIFEST_FILE = 'assignment.json';
/** The one suite of a student's copy. */
export const PUBLIC_SUITE = 'suites/public.json';
const FIXTURES = path.join(PACKAGE_ROOT, 'fixtures');

export function shippedAssignments(): string[] {
  if (!fs.existsSync(FIXTURES)) return [];
  return fs
    .readdirSync(FIXTURES)
    .filter((id) => fs.existsSync(path.join(FIXTURES, id, MANIFEST_FILE)))
    .sort();
}

/** The folder that holds assignment.json, for a shipped assignment's id or an instructor's path. */
export function locateFixtures(idOrPath: string): string {
  const shipped = shippedAssignments();
  if (shipped.includes(idOrPath)) return path.join(FIXTURES, idOrPath);
  const folder = path.resolve(path.basename(idOrPath) === MANIFEST_FILE ? path.dirname(idOrPath) : idOrPath);
  if (fs.existsSync(path.join(folder, MANIFEST_FILE))) return folder;
  throw new InputError(
    idOrPath,
    `this is neither a shipped assignment nor a folder that holds ${MANIFEST_FILE}.`,
    shipped.length > 0 ? suggest(idOrPath, shipped) : 'Check the path.',
  );
}

/** An instructor's assignment holds its own template and reference. Fixtures alone use the shipped ones. */
export function foldersOf(fixtures: string, id: string): AssignmentFolders {
  const template = path.join(fixtures, 'student-template');
  if (fs.existsSync(template) || !shippedAssignments().includes(id)) {
    return { fixtures, template, reference: path.join(fixtures, 'reference') };
  }
  return {
    fixtures,
    template: path.join(PACKAGE_ROOT, 'student-template', id),
    reference: path.join(PACKAGE_ROOT, 'reference', id),
  };
}
