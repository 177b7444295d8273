import fs from 'node:fs';
import path from 'node:path';
import type { TemplateFile } from '../../assignment/assignment';
import type { Repository } from '../../assignment/repository-config';
import { readTemplate } from '../../assignment/source-folder';
import { decodeSource } from '../../support/decode-text';
import { writeWhole } from '../../support/files';
import { readFileSet, writeFileSet, type FileSet } from '../../support/file-set';
import { EDITS_FOLDER, LOCKED_FOLDER } from './layout';
import { refuseLinks } from './links';

export interface Replaced {
  file: string;
  /** Where the student's edit was saved, if there was one. */
  editKeptIn?: string;
}

export function lockedAmong(files: FileSet): FileSet {
  return new Map([...files].filter(([name]) => name.startsWith(`${LOCKED_FOLDER}/`)));
}

/** The originals that the repository's own grader holds. */
export function lockedFilesGivenTo({ assignmentFolder, language }: Repository): FileSet {
  return lockedAmong(readFileSet(path.join(assignmentFolder, 'student-template', language)));
}

export function restoreLockedFiles(repository: Repository): Replaced[] {
  const originals = lockedFilesGivenTo(repository);
  const template = readTemplate(
    path.join(repository.assignmentFolder, 'student-template'),
    repository.language,
  );
  return replaceLockedFiles(repository.root, originals, originals, template);
}

/** Makes the locked files `wanted`. One that is neither what was `given` nor an earlier version is saved first. */
export function replaceLockedFiles(
  root: string,
  wanted: FileSet,
  given: FileSet,
  template: readonly TemplateFile[],
): Replaced[] {
  const names = [...new Set([...wanted.keys(), ...given.keys()])];
  refuseLinks(root, [...names, EDITS_FOLDER]);
  return names.flatMap((name): Replaced[] => {
    const file = path.join(root, name);
    const present = fs.existsSync(file) ? fs.readFileSync(file) : undefined;
    const content = wanted.get(name);
    if (isSame(present, content)) return [];

    const versions = [given.get(name), ...(template.find((each) => each.path === name)?.earlier ?? [])];
    const isEdited = present !== undefined && !versions.some((version) => isSame(present, version));
    const editKeptIn = isEdited ? keepEdit(root, name, present) : undefined;
    if (content === undefined) fs.rmSync(file);
    else writeFileSet(root, new Map([[name, content]]));
    return [{ file: name, editKeptIn }];
  });
}

export function describeReplaced({ file, editKeptIn }: Replaced): string {
  return editKeptIn === undefined ? `  ${file}` : `  ${file} (the edited one is kept as ${editKeptIn})`;
}

/** Git may have changed the line endings. */
function isSame(a: string | Uint8Array | undefined, b: string | Uint8Array | undefined): boolean {
  if (a === undefined || b === undefined) return a === b;
  return decodeSource(Buffer.from(a)) === decodeSource(Buffer.from(b));
}

/** As .txt, so that no compiler takes the copy for a second class of that name. */
function keepEdit(root: string, name: string, content: Uint8Array): string {
  for (let number = 1; ; number++) {
    const copy = `${EDITS_FOLDER}/${path.posix.basename(name)}.${number}.txt`;
    if (fs.lstatSync(path.join(root, copy), { throwIfNoEntry: false }) !== undefined) continue;
    writeWhole(path.join(root, copy), content);
    return copy;
  }
}
