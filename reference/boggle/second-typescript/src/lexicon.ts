import * as fs from 'node:fs';

let entries: string[] | undefined;

/** Whether a lower-case word is in the word list, which is read and sorted when first needed. */
export function isWord(word: string): boolean {
  entries ??= fs.readFileSync('dictionary.txt').toString().trim().split(/\s+/).sort();
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (entries[middle] < word) low = middle + 1;
    else high = middle;
  }
  return entries[low] === word;
}
