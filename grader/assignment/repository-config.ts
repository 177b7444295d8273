import fs from 'node:fs';
import path from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import { LANGUAGES } from '../model/language';
import { readTyped } from '../support/read-json';
import { closed, FILE_HEADER, oneOf } from '../support/schema';

export const CONFIG_FILE = 'fairmark.json';

export const RepositoryConfig = closed({
  ...FILE_HEADER,
  assignment: Type.String({ description: "The assignment's folder, from the root of the repository." }),
  language: oneOf(LANGUAGES),
});
export type RepositoryConfig = Static<typeof RepositoryConfig>;

export interface Repository extends RepositoryConfig {
  root: string;
  assignmentFolder: string;
}

/** The student's repository that holds `start`, if there is one. */
export function findRepository(start: string): Repository | undefined {
  const root = path.resolve(start);
  const file = path.join(root, CONFIG_FILE);
  if (!fs.existsSync(file))
    return path.dirname(root) === root ? undefined : findRepository(path.dirname(root));
  const config = readTyped(RepositoryConfig, file);
  return { ...config, root, assignmentFolder: path.resolve(root, config.assignment) };
}
