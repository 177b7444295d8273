import fs from 'node:fs';
import path from 'node:path';

function wordListFile(name: string): string {
  // The package is an ES module that exports only a path, so its files are read without loading it.
  return fs.readFileSync(path.join(path.dirname(require.resolve('word-list')), name), 'utf8');
}

/** English words in lower case, one a line. */
export function englishWords(): string {
  return `${wordListFile('words.txt').trimEnd()}\n`;
}

export function wordListLicence(): string {
  return wordListFile('license');
}
