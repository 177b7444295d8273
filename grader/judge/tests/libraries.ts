import fs from 'node:fs';
import path from 'node:path';
import type { Assignment } from '../../assignment/assignment';
import { LIBRARIES_FOLDER, librariesFolder, librariesOf, modelTestsOf } from '../../assignment/tests/files';
import { gradesOwnTests } from '../../intake/own-tests';
import type { Language } from '../../model/language';
import type { FileSet } from '../../support/file-set';
import { InputError } from '../../support/input-error';
import { frameworkOf, testSources } from './framework';

/** The libraries that a copy of the assignment needs on another machine: its own, and those for students' tests. */
export async function libraryFiles(assignment: Assignment, languages: readonly Language[]): Promise<FileSet> {
  const paths = librariesOf(assignment);
  for (const language of languages.filter(
    (each) => assignment.manifest.languages[each] && gradesOwnTests(assignment),
  )) {
    const { sources } = testSources(modelTestsOf(assignment, { name: language, language }), language);
    const found = await (await frameworkOf(language)).findLibraries(sources, [librariesFolder(assignment)]);
    if (found.kind === 'missing')
      throw new InputError(librariesFolder(assignment), "students' tests need a library.", found.message);
    paths.push(...found.paths);
  }
  return new Map(paths.map((file) => [`${LIBRARIES_FOLDER}/${path.basename(file)}`, fs.readFileSync(file)]));
}
