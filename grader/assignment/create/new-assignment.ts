import fs from 'node:fs';
import path from 'node:path';
import { loadAssignment } from '../load';
import { MANIFEST_FILE } from '../locate';
import { decodeSource } from '../../support/decode-text';
import { writeWhole } from '../../support/files';
import { InputError } from '../../support/input-error';
import { PACKAGE_ROOT } from '../../support/package-root';
import { playsProject, schemaFiles, schemaLink, withProperty } from './editor-schemas';
import { wholeAssignment } from './whole-assignment';

const SCAFFOLD = path.join(PACKAGE_ROOT, 'examples', 'counter');

/** Writes an assignment that needs nothing else of the package: a small working one, or a copy of `from`. */
export function writeNewAssignment(folder: string, from: string | undefined): void {
  if (
    fs.existsSync(folder) &&
    (!fs.statSync(folder).isDirectory() || fs.readdirSync(folder).some((name) => name !== '.git'))
  ) {
    throw new InputError(folder, 'it already exists and is not an empty folder.', 'Name a new folder.');
  }
  const assignment = loadAssignment(from ?? SCAFFOLD);
  const files = new Map<string, string | Uint8Array>();
  for (const [name, bytes] of wholeAssignment(assignment)) {
    const link = schemaLink(name, assignment.manifest.suites);
    files.set(name, link === undefined ? bytes : withProperty(decodeSource(bytes), '$schema', link));
  }
  if (from === undefined)
    files.set(MANIFEST_FILE, withProperty(String(files.get(MANIFEST_FILE)), 'id', idFor(folder)));
  if (assignment.plays) files.set(...playsProject(assignment.manifest.plays));
  for (const [name, content] of [...files, ...schemaFiles()]) writeWhole(path.join(folder, name), content);
}

function idFor(folder: string): string {
  const words = path
    .basename(path.resolve(folder))
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .slice(0, 80)
    .match(/[a-z0-9]+/g);
  return words?.join('-') ?? 'assignment';
}
