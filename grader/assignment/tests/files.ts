import fs from 'node:fs';
import path from 'node:path';
import { LANGUAGES, type Language } from '../../model/language';
import { decodeSource } from '../../support/decode-text';
import { listFiles } from '../../support/files';
import { hashOf } from '../../support/hash';
import { InputError } from '../../support/input-error';
import { readTyped } from '../../support/read-json';
import type { Assignment } from '../assignment';
import type { Manifest } from '../schemas/manifest';
import type { Case } from '../schemas/suite';
import { Listing } from '../schemas/tests';
import type { Solution, SourceTree } from '../solutions';
import { readSourceFolder } from '../source-folder';

/** Beside assignment.json it holds a folder for each language; beside a solution's src/, that solution's own tests. */
export const TESTS_FOLDER = 'tests';
export const LIBRARIES_FOLDER = 'libraries';

/** The instructor's test files in one language, by their path in its folder. */
export interface TestFiles {
  all: SourceTree;
  /** What students get: the same without every test that is hidden or that the reference fails. */
  given: SourceTree;
}

export function readTestFiles(
  fixtures: string,
  manifest: Manifest,
  cases: readonly Case[],
): Assignment['tests'] {
  const tests: Assignment['tests'] = {};
  const isSelected = cases.some(({ kind }) => kind === 'tests');
  if (!isSelected && !cases.some(({ kind }) => kind === 'test')) return tests;
  for (const language of LANGUAGES.filter((each) => manifest.languages[each])) {
    const folder = path.join(fixtures, TESTS_FOLDER, language);
    const all = readTestFolder(folder);
    if (isSelected && Object.keys(all).length === 0)
      throw new InputError(
        folder,
        'a case of the kind "tests" has no test files here.',
        'Put them in this folder.',
      );
    tests[language] = { all, given: all };
  }
  return tests;
}

function readTestFolder(folder: string): SourceTree {
  const names = fs.existsSync(folder) ? listFiles(folder) : [];
  return Object.fromEntries(
    names
      .filter((name) => !/(^|\/)(\.|node_modules\/)|(~|\.bak|\.orig|\.class)$/.test(name))
      .map((name) => [name, decodeSource(fs.readFileSync(path.join(folder, name)))]),
  );
}

/** The tests that a solution hands in, as a student would: its own, or else those of the main reference. */
export function modelTestsOf(
  { folders }: Assignment,
  { name, language }: Pick<Solution, 'name' | 'language'>,
): SourceTree {
  const trees = [name, language].map((each) =>
    readTestFolder(path.join(folders.reference, each, TESTS_FOLDER)),
  );
  return trees.find((tree) => Object.keys(tree).length > 0) ?? {};
}

export function librariesFolder({ folders }: Pick<Assignment, 'folders'>): string {
  return path.join(folders.fixtures, LIBRARIES_FOLDER);
}

export function librariesOf(assignment: Pick<Assignment, 'folders'>): string[] {
  const folder = librariesFolder(assignment);
  const names = fs.existsSync(folder) ? listFiles(folder) : [];
  return names.filter((name) => !name.startsWith('.')).map((name) => path.join(folder, name));
}

export function librariesHash(assignment: Pick<Assignment, 'folders'>): string {
  return hashOf(librariesOf(assignment).map((file) => fs.readFileSync(file)));
}

type Proven = Pick<Assignment, 'folders' | 'templates' | 'data' | 'tests' | 'limits'>;

export function listingFile({ folders }: Proven, language: Language): string {
  return path.join(folders.fixtures, TESTS_FOLDER, `${language}.json`);
}

export function listingHash(assignment: Proven, language: Language): string {
  const { folders, templates, data, tests, limits } = assignment;
  const reference = readSourceFolder(path.join(folders.reference, language), language);
  const provided = templates[language]?.filter(({ locked }) => locked).map(({ text }) => text);
  return hashOf([
    JSON.stringify([tests[language]?.all, reference, provided, data, limits]),
    librariesHash(assignment),
  ]);
}

/** Undefined if the tests have yet to be run on the reference as both are now. */
export function currentListing(assignment: Proven, language: Language): Listing | undefined {
  const file = listingFile(assignment, language);
  const listing = fs.existsSync(file) ? readTyped(Listing, file) : undefined;
  return listing?.hash === listingHash(assignment, language) ? listing : undefined;
}
