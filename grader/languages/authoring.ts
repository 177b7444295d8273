import type { Part } from '../assignment/schemas/tests';
import type { SourceTree } from '../assignment/solutions';
import type { ListedTest } from './tests';

/** What reads a language's source on an author's behalf, without running it. */
export interface Authoring {
  /** The solution's files that `isWanted`, and those that these need, with their signatures and none of their bodies. */
  starterOf(solution: SourceTree, isWanted: (file: string) => boolean): SourceTree;
  /** Where in a test file or a helper each of the tests is written, and what else can be cut out of it. */
  partsOf: (file: string, text: string, tests: readonly ListedTest[]) => Part[];
}

export function wordsIn(text: string): Set<string> {
  return new Set(text.match(/[\p{L}\p{N}_$]+/gu));
}

/** The items that are needed from the start, and every other that those name, directly or not. In their own order. */
export function neededAmong<Item extends { text: string; names: string[] }>(
  items: readonly Item[],
  isNeeded: (item: Item) => boolean,
): Item[] {
  const needed = new Set(items.filter(isNeeded));
  for (const { text } of needed) {
    const words = wordsIn(text);
    for (const item of items) if (item.names.some((name) => words.has(name))) needed.add(item);
  }
  return items.filter((item) => needed.has(item));
}
