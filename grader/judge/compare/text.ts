import type { ExpectedText, LooseText } from '../../assignment/schemas/text';
import { isWithin } from './values';

/** Where a text first departs from what was expected. Both sides read on from "expected" and "got". */
export interface TextDifference {
  expected: string;
  observed: string;
  /** Of the text that was compared, counting from 0. It is past the last line where the text ends too soon. */
  line?: number;
}

export interface Token {
  text: string;
  line: number;
  /** For a number: without its commas, and with its sign even where a currency stood between. */
  number?: string;
}

const MAX_QUOTED = 400;
// A sign belongs to a number unless it joins two things, as in 3-2. "1,250" is one number, and "1,2" is two.
const NUMBER = String.raw`(?<sign>(?<![\p{L}\p{N})\]-])[-−])?(?<currency>\p{Sc})?(?<late>(?<=\p{Sc})[-−])?(?<digits>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:[eE][-+]?\d+)?|(?<![\p{L}\p{N}.])\.\d+)`;
// A run of one symbol is one token, so that ## is not found in ####.
const TOKEN = new RegExp(String.raw`${NUMBER}|[\p{L}\p{M}]+|(?<symbol>\S)\k<symbol>*`, 'gu');

export function textOfLines(lines: string | readonly string[]): string {
  return typeof lines === 'string' ? lines : lines.map((line) => `${line}\n`).join('');
}

export function looseText(expected: ExpectedText): LooseText {
  return typeof expected === 'string' || Array.isArray(expected) ? { text: expected } : expected;
}

/** The one way in which printed and written text is compared. Undefined means that it is as expected. */
export function differenceInText(expected: ExpectedText, text: string): TextDifference | undefined {
  const options = looseText(expected);
  const lines = linesOf(text);
  if (options.matches !== undefined) {
    const pattern = new RegExp(options.matches, options.ignoreCase ? 'i' : '');
    if (pattern.test(lines.join('\n')) || pattern.test(text.replace(/\r\n?/g, '\n'))) return undefined;
    return { expected: `text that matches ${String(pattern)}`, observed: quoted(lines.join('\n')) };
  }
  const wanted = options.text ?? '';
  if (options.compare === 'contains') return differenceInParts([wanted].flat(), lines, options);
  const wantedLines = linesOf(textOfLines(wanted));
  return (options.compare === 'words' ? differenceInWords : differenceInLines)(wantedLines, lines, options);
}

export function linesOf(text: string): string[] {
  const trimmed = text.trimEnd();
  return trimmed === '' ? [] : trimmed.split(/\r\n?|\n/).map((line) => line.trimEnd());
}

function differenceInLines(
  wanted: string[],
  lines: string[],
  options: LooseText,
): TextDifference | undefined {
  const isSame = (a: string | undefined, b: string | undefined): boolean => {
    if (a === undefined || b === undefined) return false;
    if (options.within === undefined) return folded(a, options) === folded(b, options);
    const [ours, theirs] = [tokensOf([a]), tokensOf([b])];
    return (
      folded(withoutNumbers(a), options) === folded(withoutNumbers(b), options) &&
      ours.every((token, at) => isSameToken(token, theirs[at], options))
    );
  };
  const line = (wanted.length > lines.length ? wanted : lines).findIndex(
    (_, at) => !isSame(wanted[at], lines[at]),
  );
  return line < 0
    ? undefined
    : { expected: shownLine(wanted[line], line), observed: shownLine(lines[line], line), line };
}

function differenceInWords(
  wanted: string[],
  lines: string[],
  options: LooseText,
): TextDifference | undefined {
  const [ours, theirs] = [tokensOf(wanted), tokensOf(lines)];
  const at = (ours.length > theirs.length ? ours : theirs).findIndex(
    (_, index) => !isSameToken(ours[index], theirs[index], options),
  );
  if (at < 0) return undefined;
  const line = theirs[at]?.line ?? lines.length;
  const expected = shownLine(wanted[ours[at]?.line ?? wanted.length], at);
  return { expected, observed: shownLine(lines[line], at), line };
}

function differenceInParts(parts: string[], lines: string[], options: LooseText): TextDifference | undefined {
  const tokens = tokensOf(lines);
  let next = 0;
  for (const part of parts) {
    const wanted = tokensOf(linesOf(part));
    const startsHere = (at: number): boolean =>
      wanted.every((token, index) => isSameToken(token, tokens[at + index], options));
    let start = next;
    while (start < tokens.length && !startsHere(start)) start++;
    if (!startsHere(start)) {
      const rest = lines.slice(tokens[next]?.line ?? lines.length).join('\n');
      return {
        expected: `${next === 0 ? 'text' : 'further text'} with ${quoted(part)}`,
        observed: rest === '' ? shownLine(undefined, next) : quoted(rest),
      };
    }
    next = start + wanted.length;
  }
  return undefined;
}

export function tokensOf(lines: readonly string[]): Token[] {
  return lines.flatMap((text, line) =>
    [...text.matchAll(TOKEN)].flatMap(({ 0: whole, groups = {} }): Token[] => {
      const { sign, late, currency, digits } = groups;
      if (digits === undefined) return [{ text: whole, line }];
      const minus = (sign ?? late) ? '-' : '';
      const number = { text: minus + digits, line, number: minus + digits.replaceAll(',', '') };
      return currency ? [{ text: currency, line }, number] : [number];
    }),
  );
}

export function isSameToken(
  wanted: Token | undefined,
  token: Token | undefined,
  options: LooseText,
): boolean {
  if (wanted === undefined || token === undefined) return false;
  if (folded(wanted.text, options) === folded(token.text, options)) return true;
  if (wanted.number === undefined || token.number === undefined) return false;
  if (options.within !== undefined)
    return isWithin(Number(token.number), Number(wanted.number), options.within);
  // One language prints as 5.0 what another prints as 5.
  return wanted.text === token.text.replace(/\.0+$/, '');
}

export function withoutNumbers(line: string): string {
  return line.replace(TOKEN, (whole, _sign, currency: string = '', _late, digits?: string) =>
    digits ? `${currency}0` : whole,
  );
}

function folded(text: string, { ignoreCase }: LooseText): string {
  return ignoreCase ? text.toLowerCase() : text;
}

function shownLine(line: string | undefined, position: number): string {
  if (line === undefined) return position === 0 ? 'nothing' : 'nothing more';
  return line === '' ? 'an empty line' : JSON.stringify(line);
}

function quoted(text: string): string {
  if (text === '') return 'nothing';
  return text.length > MAX_QUOTED ? `${JSON.stringify(text.slice(0, MAX_QUOTED))}…` : JSON.stringify(text);
}
