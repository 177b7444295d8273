import type { Language } from '../model/language';

export interface Vocabulary {
  /** Words that a copier cannot rename, so they stand for themselves. Any other word is just a name. */
  fixed: ReadonlySet<string>;
  /** Tokens that come and go without changing what the code does. */
  noise: ReadonlySet<string>;
  hasRegexLiterals: boolean;
}

const words = (...lists: string[]): Set<string> => new Set(lists.join(' ').split(/\s+/));

const SHARED_FIXED = `break case catch class continue default do else enum extends false finally for if implements
  instanceof interface new null return super switch throw true try void while boolean Math String`;
const SHARED_NOISE = 'public private protected static abstract { } ;';

export const VOCABULARIES: Record<Language, Vocabulary> = {
  typescript: {
    fixed: words(
      SHARED_FIXED,
      'constructor function let of in typeof undefined number string Array Map Set Number Error console',
    ),
    noise: words(SHARED_NOISE, 'export readonly override'),
    hasRegexLiterals: true,
  },
  java: {
    fixed: words(
      SHARED_FIXED,
      'throws int long double float char Integer Character StringBuilder List Map Set Collections Arrays System',
    ),
    noise: words(SHARED_NOISE, 'final'),
    hasRegexLiterals: false,
  },
};

/** Spellings that are swapped by search and replace. */
export const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ['const', 'let'],
  ['===', '=='],
  ['!==', '!='],
  ['ArrayList', 'List'],
  ['LinkedList', 'List'],
  ['HashMap', 'Map'],
  ['HashSet', 'Set'],
]);

/** Members of the standard libraries and of the assignments' interfaces, which stand for themselves after a dot. */
export const LIBRARY_MEMBERS: ReadonlySet<string> = words(
  `length size add get set put has contains containsKey includes indexOf push pop peek shift remove clear isEmpty
  slice splice substring charAt split join trim append equals toString toUpperCase toLowerCase parseInt isDigit
  map filter forEach some every reduce sort shuffle random nextInt floor trunc abs min max test match log println`,
);
