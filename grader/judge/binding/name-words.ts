// Verbs that beginners use for one another. Each stands for the first of its line.
const SYNONYMS = [
  ['add', 'append', 'insert', 'put'],
  ['remove', 'delete', 'undo', 'unselect'],
  ['clear', 'reset', 'wipe'],
  ['test', 'check', 'submit', 'verify'],
  ['evaluate', 'eval', 'evaluation', 'compute', 'calculate', 'calc'],
  ['display', 'draw', 'show'],
  ['valid', 'legal', 'allowed'],
];
const GLUE = new Set(['get', 'is', 'to', 'from', 'of', 'the']);

/** The words that carry a name's meaning, in lower case: resetSelected gives clear and selected. */
export function wordsIn(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu) ?? [])
    .map((word) => word.toLowerCase())
    .filter((word) => !GLUE.has(word))
    .map((word) => SYNONYMS.find((line) => line.includes(word))?.[0] ?? word);
}

export function hasEveryWordOf(name: string, actual: string): boolean {
  const [wanted, said] = [wordsIn(name), wordsIn(actual)];
  return wanted.length > 0 && wanted.every((word) => said.includes(word));
}

/** Whether `actual` has a word that tells `name` from all its `rivals`. */
export function hasTellingWordOf(name: string, rivals: readonly string[], actual: string): boolean {
  const common = rivals.flatMap(wordsIn);
  return wordsIn(name).some((word) => !common.includes(word) && wordsIn(actual).includes(word));
}
