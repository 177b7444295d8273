import type { Language } from '../model/language';
import { LIBRARY_MEMBERS, SYNONYMS, VOCABULARIES, type Vocabulary } from './vocabulary';

export interface Token {
  /** What survives renaming and reformatting, such as "name", "text", "while" or "+". */
  text: string;
  line: number;
}

/** A method, field or top-level statement. No match spans two, so reordering them hides nothing. */
export type Member = Token[];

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

/** Splits a file into members, without its comments, imports, layout and choice of names. */
export function tokenise(source: string, language: Language): Member[] {
  const vocabulary = VOCABULARIES[language];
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

function normalised(lexeme: string, previous: string | undefined, { fixed }: Vocabulary): string {
  const text = SYNONYMS.get(lexeme) ?? lexeme;
  // Messages are easily reworded. A single character, such as "+", is part of the logic.
  if (/^["'`]/.test(text)) return text.length <= 3 ? `"${text.slice(1, -1)}"` : 'text';
  if (!/^[\p{L}_$#]/u.test(text)) return text;
  return fixed.has(text) || (previous === '.' && LIBRARY_MEMBERS.has(text)) ? text : 'name';
}
