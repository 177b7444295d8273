import fs from 'node:fs';
import path from 'node:path';
import { LANGUAGES, type Language } from '../model/language';
import type { Assignment } from './assignment';
import { readSourceFolder } from './source-folder';

/** Text by path. */
export type SourceTree = Record<string, string>;

export interface Solution {
  /** Its folder's name: the language, or something like second-typescript. */
  name: string;
  language: Language;
  files: SourceTree;
}

/** The assignment's correct solutions, main references first. A student's copy has none. */
export function readSolutions({ folders, manifest }: Assignment): Solution[] {
  const names = fs.existsSync(folders.reference) ? fs.readdirSync(folders.reference).sort() : [];
  return LANGUAGES.filter((language) => manifest.languages[language]).flatMap((language) =>
    [
      ...names.filter((name) => name === language),
      ...names.filter((name) => name.endsWith(`-${language}`)),
    ].map((name) => {
      const files = readSourceFolder(path.join(folders.reference, name), language);
      return { name, language, files: Object.fromEntries(files.map((file) => [file.path, file.text])) };
    }),
  );
}
