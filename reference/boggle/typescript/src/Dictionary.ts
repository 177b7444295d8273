import { readFileSync } from 'node:fs';

/** The words that count in a game. */
export class Dictionary {
  private readonly words: Set<string>;

  /** Reads a file that has one lower-case word on each line. */
  constructor(fileName: string) {
    const lines = readFileSync(fileName, 'utf8').split(/\r?\n/);
    this.words = new Set(lines);
  }

  /** Whether the text is a word, in any letter case. */
  contains(text: string): boolean {
    return this.words.has(text.toLowerCase());
  }
}
