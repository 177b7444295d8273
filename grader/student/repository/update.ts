import fs from 'node:fs';
import path from 'node:path';
import { Type } from '@sinclair/typebox';
import { languageOf, type Language } from '../../model/language';
import type { Assignment } from '../../assignment/assignment';
import { MANIFEST_FILE } from '../../assignment/locate';
import { CONFIG_FILE, findRepository, type Repository } from '../../assignment/repository-config';
import { InputError } from '../../support/input-error';
import { readJson } from '../../support/read-json';
import { validated } from '../../support/validate';
import { writeFileSet, type FileSet } from '../../support/file-set';
import { ownDataFiles } from '../data-files';
import { ASSIGNMENT_FOLDER, safeCopy } from '../safe-copy';
import { handoutOf, templateFiles } from '../safe-copy/assignment';
import { GRADER_FOLDER, HANDOUT } from './layout';
import { refuseLinks } from './links';
import { lockedAmong, lockedFilesGivenTo, replaceLockedFiles, type Replaced } from './locked-files';
import { updateDependencies } from './update-dependencies';

export interface Update {
  lockedFiles: Replaced[];
  dependenciesChanged: boolean;
  /** Where the new handout is, if it differs from the repository's, which is not replaced. */
  newerHandout?: string;
}

/** The repository whose root is `folder`, provided that it is for this assignment and language. */
export function repositoryToUpdate(folder: string, id: string, language: Language | undefined): Repository {
  const repository = fs.existsSync(path.join(folder, CONFIG_FILE)) ? findRepository(folder) : undefined;
  if (repository === undefined) {
    const fix = 'Name the top folder of a repository, or leave --update out to write a new one.';
    throw new InputError(folder, `there is no ${CONFIG_FILE} here, so there is nothing to update.`, fix);
  }
  if (language !== undefined && language !== repository.language) {
    const cause = `this is a ${languageOf(repository.language).name} repository.`;
    throw new InputError(folder, cause, 'Leave --language out.');
  }
  const manifest = path.join(repository.assignmentFolder, MANIFEST_FILE);
  const held = fs.existsSync(manifest)
    ? validated(Type.Object({ id: Type.String() }), readJson(manifest), manifest).id
    : id;
  if (held !== id) {
    throw new InputError(folder, `this repository is for ${held}, not ${id}.`, 'Check both arguments.');
  }
  return repository;
}

/** Replaces the grader, the fixtures, the data files and the locked files. */
export async function updateRepository(assignment: Assignment, repository: Repository): Promise<Update> {
  const { root, language } = repository;
  const template = `${GRADER_FOLDER}/${ASSIGNMENT_FOLDER}/student-template`;
  const data = ownDataFiles(assignment);
  refuseLinks(root, [`${template}/${language}`, 'package.json', 'package-lock.json', ...data.keys()]);
  const grader = await safeCopy(assignment, [language]);
  const given = lockedFilesGivenTo({
    ...repository,
    assignmentFolder: path.join(root, GRADER_FOLDER, ASSIGNMENT_FOLDER),
  });

  // The grader goes last: until then it still says what was given out, so an interrupted update can be repeated.
  const dependenciesChanged = updateDependencies(root, assignment.manifest, language, grader.dependencies);
  const lockedFiles = replaceLockedFiles(
    root,
    lockedAmong(templateFiles(assignment, language)),
    given,
    assignment.templates[language] ?? [],
  );
  writeFileSet(root, data);
  replaceFolder(path.join(root, GRADER_FOLDER), grader.files);

  const handout = handoutOf(assignment).get(HANDOUT);
  const theirs = path.join(root, HANDOUT);
  const isNewer = handout && !(fs.existsSync(theirs) && fs.readFileSync(theirs).equals(Buffer.from(handout)));
  return { lockedFiles, dependenciesChanged, ...(isNewer && { newerHandout: `${template}/${HANDOUT}` }) };
}

/** The old folder stays until the new one is whole. */
function replaceFolder(folder: string, files: FileSet): void {
  const staged = `${folder}-new`;
  fs.rmSync(staged, { recursive: true, force: true });
  writeFileSet(staged, files);
  fs.rmSync(folder, { recursive: true, force: true });
  fs.renameSync(staged, folder);
}
