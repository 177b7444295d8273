import fs from 'node:fs';
import path from 'node:path';
import { loadAssignment } from '../load';
import { MANIFEST_FILE } from '../locate';
import type { Assignment } from '../assignment';
import { isFirstFormat, readMigrated } from '../migrations';
import { USUAL_ENTRY } from '../plays';
import { DIAGNOSES_FILE } from '../read-suites';
import { Diagnoses } from '../schemas/diagnoses';
import { Suite } from '../schemas/suite';
import { jsonText } from '../../support/file-set';
import { decodeSource } from '../../support/decode-text';
import { writeWhole } from '../../support/files';
import { InputError } from '../../support/input-error';
import { PACKAGE_ROOT } from '../../support/package-root';
import { playsProject, schemaFiles, schemaLink, withProperty } from './editor-schemas';
import { wholeAssignment } from './whole-assignment';

const EXAMPLES = path.join(PACKAGE_ROOT, 'examples');

/** Writes an assignment that needs nothing else of the package: a small working one, or a copy of `from`. */
export function writeNewAssignment(folder: string, from: string | undefined): void {
  refuseOccupied(folder);
  const assignment = loadAssignment(from === undefined ? path.join(EXAMPLES, 'counter') : sourceOf(from));
  const files = new Map<string, string | Uint8Array>();
  for (const [name, bytes] of new Map([...wholeAssignment(assignment), ...migratedFiles(assignment)])) {
    const link = schemaLink(name, assignment.manifest.suites);
    files.set(name, link === undefined ? bytes : withProperty(decodeSource(bytes), '$schema', link));
  }
  if (from === undefined)
    files.set(MANIFEST_FILE, withProperty(String(files.get(MANIFEST_FILE)), 'id', idFor(folder)));
  if (assignment.plays) files.set(...playsProject(assignment.manifest.plays));
  for (const [name, content] of [...files, ...schemaFiles()]) writeWhole(path.join(folder, name), content);
}

export function refuseOccupied(folder: string): void {
  if (
    fs.existsSync(folder) &&
    (!fs.statSync(folder).isDirectory() || fs.readdirSync(folder).some((name) => name !== '.git'))
  ) {
    throw new InputError(folder, 'it already exists and is not an empty folder.', 'Name a new folder.');
  }
}

/** A folder of the user's own comes before an example of the same name. */
function sourceOf(from: string): string {
  return !fs.existsSync(from) && fs.readdirSync(EXAMPLES).includes(from) ? path.join(EXAMPLES, from) : from;
}

/** Those of its files that are in format 1, written afresh in today's. */
function migratedFiles({ folders, manifest, plays }: Assignment): [name: string, bytes: Buffer][] {
  const anew = (name: string, read: (file: string) => object): [string, Buffer][] => {
    const file = path.join(folders.fixtures, name);
    return fs.existsSync(file) && isFirstFormat(file) ? [[name, Buffer.from(jsonText(read(file)))]] : [];
  };
  return [
    ...anew(MANIFEST_FILE, () => ({ ...manifest, plays: plays && USUAL_ENTRY })),
    ...anew(DIAGNOSES_FILE, (file) => readMigrated('diagnoses', Diagnoses, file).content),
    ...manifest.suites.flatMap((name) => anew(name, (file) => readMigrated('suite', Suite, file).content)),
  ];
}

export function idFor(folder: string): string {
  return slugOf(path.basename(path.resolve(folder))) ?? 'assignment';
}

export function slugOf(name: string): string | undefined {
  const words = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .slice(0, 70)
    .match(/[a-z0-9]+/g);
  return words?.join('-');
}
