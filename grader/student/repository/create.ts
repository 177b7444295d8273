import fs from 'node:fs';
import path from 'node:path';
import type { Language } from '../../model/language';
import type { Assignment } from '../../assignment/assignment';
import { CONFIG_FILE, type RepositoryConfig } from '../../assignment/repository-config';
import { InputError } from '../../support/input-error';
import { jsonText, movedUnder, writeFileSet, type FileSet } from '../../support/file-set';
import { ASSIGNMENT_FOLDER, safeCopy } from '../safe-copy';
import { handoutOf, templateFiles } from '../safe-copy/assignment';
import { dataFilesFor } from '../data-files';
import { commonFiles } from './common-files';
import { refuseLinks } from './links';
import { GRADER_FOLDER } from './layout';
import { packageFiles } from './package-files';

/** Writes a student's repository. Returns the files that were there already with other content, and stay. */
export async function createRepository(
  assignment: Assignment,
  language: Language,
  folder: string,
): Promise<string[]> {
  refuseOccupied(folder);
  const files = await repositoryFiles(assignment, language);
  const isTaken = (name: string): boolean =>
    !name.startsWith(`${GRADER_FOLDER}/`) && fs.existsSync(path.join(folder, name));
  const fresh = new Map([...files].filter(([name]) => !isTaken(name)));
  refuseLinks(folder, fresh.keys());
  writeFileSet(folder, fresh);
  return [...files]
    .filter(([name, content]) => !fresh.has(name) && !holds(path.join(folder, name), content))
    .map(([name]) => name);
}

function holds(file: string, content: string | Uint8Array): boolean {
  return fs.statSync(file).isFile() && fs.readFileSync(file).equals(Buffer.from(content));
}

function refuseOccupied(folder: string): void {
  if (fs.existsSync(folder) && !fs.statSync(folder).isDirectory()) {
    throw new InputError(folder, 'this is a file.', 'Name a folder for the repository.');
  }
  if (fs.existsSync(path.join(folder, CONFIG_FILE))) {
    throw new InputError(
      folder,
      'this is already a repository, so nothing was written.',
      'Add --update to replace its grader, fixtures and locked files, or name another folder.',
    );
  }
}

async function repositoryFiles(assignment: Assignment, language: Language): Promise<FileSet> {
  const { manifest } = assignment;
  const grader = await safeCopy(assignment, [language]);
  const config: RepositoryConfig = {
    formatVersion: 1,
    assignment: `${GRADER_FOLDER}/${ASSIGNMENT_FOLDER}`,
    language,
  };
  return new Map([
    ...commonFiles(assignment, language),
    ...dataFilesFor(assignment),
    ...handoutOf(assignment),
    ...templateFiles(assignment, language),
    ...packageFiles(manifest, language, grader.dependencies),
    ...movedUnder(GRADER_FOLDER, grader.files),
    // Last, so that an interrupted `init` can simply be run again.
    [CONFIG_FILE, jsonText(config)],
  ]);
}
