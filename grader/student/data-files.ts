import fs from 'node:fs';
import path from 'node:path';
import type { Assignment } from '../assignment/assignment';
import type { Manifest } from '../assignment/schemas/manifest';
import type { FileSet } from '../support/file-set';

/** The assignment's data files, as they lie in the folder where a student's program runs and as grading reads them. */
export function dataFilesFor(assignment: Assignment): FileSet {
  const supplied = englishWordFiles(assignment.manifest).map((name) => [name, englishWords()] as const);
  return new Map([...ownDataFiles(assignment), ...supplied]);
}

/** Those that come from the assignment's folder, and so may change with it. */
export function ownDataFiles({ data }: Assignment): FileSet {
  return new Map(data.map(({ name, text, binary }) => [name, binary ? Buffer.from(text, 'base64') : text]));
}

/** The names under which students get the English words that fairmark supplies. */
export function englishWordFiles({ data = [] }: Manifest): string[] {
  return data.filter(({ from }) => from === 'english-words').map(({ name }) => name);
}

export function wordListLicence(): string {
  return wordListFile('license');
}

/** In lower case, one a line, and sorted so that a binary search finds each. */
function englishWords(): string {
  return `${wordListFile('words.txt').trimEnd().split('\n').sort().join('\n')}\n`;
}

function wordListFile(name: string): string {
  // The package is an ES module that exports only a path, so its files are read without loading it.
  return fs.readFileSync(path.join(path.dirname(require.resolve('word-list')), name), 'utf8');
}
