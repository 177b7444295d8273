export interface Token {
  /** What survives renaming and reformatting, such as "name", "text", "while" or "+". */
  text: string;
  line: number;
}

/** A method, field or top-level statement. No match spans two, so reordering them hides nothing. */
export type Member = Token[];

/** What one language adds to what the languages of C's family share. Lists of words are parted by spaces. */
export interface Dialect {
  /** Words that a copier cannot rename, so they stand for themselves. Any other word is just a name. */
  fixed: string;
  /** Tokens that come and go without changing what the code does. */
  noise: string;
  /** Spellings that are swapped by search and replace. */
  synonyms: Record<string, string>;
  hasRegexLiterals: boolean;
}

interface Vocabulary {
  fixed: ReadonlySet<string>;
  noise: ReadonlySet<string>;
  synonyms: ReadonlyMap<string, string>;
  hasRegexLiterals: boolean;
}

const words = (...lists: string[]): Set<string> => new Set(lists.join(' ').split(/\s+/));

const SHARED_FIXED = `break case catch class continue default do else enum extends false finally for if implements
  instanceof interface new null return super switch throw true try void while boolean Math String`;
const SHARED_NOISE = 'public private protected static abstract { } ;';

/** Common members of standard libraries and of first-year interfaces, which stand for themselves after a dot. */
const LIBRARY_MEMBERS = words(
  `length size add get set put has contains containsKey includes indexOf push pop peek shift remove clear isEmpty
  slice splice substring charAt split join trim append equals toString toUpperCase toLowerCase parseInt isDigit
  map filter forEach some every reduce sort shuffle random nextInt floor trunc abs min max test match log println`,
);

// Every closing delimiter is optional, so that broken code is still read once, from start to end.
const LEXEMES = [
  /\n|\/\/.*|\/\*[^]*?(?:\*\/|$)|@\w+|\bthis\s?\./,
  /"""[^]*?(?:"""|$)|"(?:[^"\\\n]+|\\.)*"?|'(?:[^'\\\n]+|\\.)*'?|`(?:[^`\\]+|\\[^])*`?/,
  /[\p{L}\p{N}_$#]+|[=!]==?|[-+*/%<>]=|&&|\|\||\+\+|--|[=-]>|\S/u,
].map(({ source }) => source);
const REGEX_LITERAL =
  /(?=\/)(?<=(?:[(,=:!&|?]|return)\s{0,16})\/(?![/*])(?:\[(?:[^\]\\\n]|\\.){0,99}\]|[^/\\\n[]|\\.){1,99}\//;
const DECLARATION = /^[ \t]*(?:import|package)\s+(?:[^;\n{]*\{[^{}]{0,2000}\})?[^;\n]*/gm;
const TYPE_KEYWORDS = new Set(['class', 'interface', 'enum']);

/** For a language with braces: splits a file into members, without its comments, imports, layout and choice of names. */
export function braceTokeniser(dialect: Dialect): (source: string) => Member[] {
  const vocabulary: Vocabulary = {
    fixed: words(SHARED_FIXED, dialect.fixed),
    noise: words(SHARED_NOISE, dialect.noise),
    synonyms: new Map(Object.entries(dialect.synonyms)),
    hasRegexLiterals: dialect.hasRegexLiterals,
  };
  return (source) => tokenise(source, vocabulary);
}

function tokenise(source: string, vocabulary: Vocabulary): Member[] {
  const members: Member[] = [];
  // For each open brace, whether it holds members rather than statements.
  const blocks: boolean[] = [];
  let member: Member = [];
  let declaresType = false;

  for (const { text, line } of lexemes(source, vocabulary)) {
    const previous = member.at(-1)?.text;
    if (!vocabulary.noise.has(text)) member.push({ text: normalised(text, previous, vocabulary), line });
    if (TYPE_KEYWORDS.has(text) && previous !== '.') declaresType = true;
    if (text === '{') blocks.push(declaresType);
    else if (text === '}') blocks.pop();
    else if (text !== ';') continue;

    declaresType = false;
    if (blocks.at(-1) !== false && member.length > 0) {
      members.push(member);
      member = [];
    }
  }
  return member.length > 0 ? [...members, member] : members;
}

function* lexemes(source: string, { hasRegexLiterals }: Vocabulary): Generator<Token> {
  const pattern = new RegExp(
    [...(hasRegexLiterals ? [REGEX_LITERAL.source] : []), ...LEXEMES].join('|'),
    'gu',
  );
  const code = source.replace(DECLARATION, (declaration) => declaration.replace(/[^\n]+/g, ''));
  let line = 1;
  for (const [text] of code.matchAll(pattern)) {
    if (!/^(?:\n|\/[/*]|@\w|this\s?\.)/.test(text)) yield { text, line };
    if (text.includes('\n')) line += text.split('\n').length - 1;
  }
}

function normalised(lexeme: string, previous: string | undefined, { fixed, synonyms }: Vocabulary): string {
  const text = synonyms.get(lexeme) ?? lexeme;
  // Messages are easily reworded. A single character, such as "+", is part of the logic.
  if (/^["'`]/.test(text)) return text.length <= 3 ? `"${text.slice(1, -1)}"` : 'text';
  if (!/^[\p{L}_$#]/u.test(text)) return text;
  return fixed.has(text) || (previous === '.' && LIBRARY_MEMBERS.has(text)) ? text : 'name';
}
