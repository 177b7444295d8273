import fs from 'node:fs';
import path from 'node:path';

function wordListFile(name: string): string {
  // The package is an ES module that exports only a path, so its files are read without loading it.
  return fs.readFileSync(path.join(path.dirname(require.resolve('word-list')), name), 'utf8');
}

/** English words in lower case, one a line, and sorted so that a binary search finds each. */
export function englishWords(): string {
  return `${wordListFile('words.txt').trimEnd().split('\n').sort().join('\n')}\n`;
}

export function wordListLicence(): string {
  return wordListFile('license');
}
