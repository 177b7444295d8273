import type { ExpectedText, LooseText } from '../../assignment/schemas/text';
import { SLIPS, type Slip } from '../../model/slip';
import {
  differenceInText,
  isSameToken,
  linesOf,
  looseText,
  textOfLines,
  tokensOf,
  withoutNumbers,
  type Token,
} from '../compare/text';
import { jointFit, type Fit } from './miss';
import { fitsOfNumber, type Inputs } from './numbers';

// A failure is shrunk through hundreds of tries, and a flood of output is no slip.
const MAX_LENGTH = 50_000;
const ITEM = /"(?:[^"\\]|\\.)*"|-?\d+(?:\.\d+)?|[\p{L}\p{N}]+/gu;

/** The slips that turn the whole of an expected text into one that was refused. */
export function fitsOfText(expected: ExpectedText, got: string, inputs: Inputs): Fit[] {
  if (got.length > MAX_LENGTH) return [];
  const options = looseText(expected);
  const ofForm = slipOfForm(options, got);
  if (ofForm) return [{ slip: ofForm, strength: 'certain', examples: [] }];
  if (options.text === undefined) return [];

  const numbers = differingNumbers(options, got).map(([wanted, own]) => fitsOfNumber(wanted, own, inputs));
  const fits = SLIPS.flatMap((slip) => jointFit(slip, numbers) ?? []);
  if (options.compare === 'contains') return fits;
  return [...fits, ...lastMissing(linesOf(textOfLines(options.text)), linesOf(got))];
}

function slipOfForm(options: LooseText, got: string): Slip | undefined {
  const { text = '', matches, compare, within } = options;
  const wanted = textOfLines(text);
  const squeezed = (each: string, ignoreCase = false): string =>
    (ignoreCase ? each.toLowerCase() : each).replace(/\s+/g, '');
  const isSameButSpacing = (ignoreCase = false): boolean => {
    if (matches !== undefined || compare === 'contains') return false;
    return within === undefined
      ? squeezed(wanted, ignoreCase) === squeezed(got, ignoreCase)
      : differenceInText({ ...options, ignoreCase, compare: 'words' }, got) === undefined;
  };
  // White space at the end counts in a returned text, though not in a printed one.
  if (differenceInText(options, got) === undefined)
    return wanted !== got && squeezed(wanted) === squeezed(got) ? 'spacing' : undefined;
  if (differenceInText({ ...options, ignoreCase: true }, got) === undefined) return 'case';
  if (isSameButSpacing(options.ignoreCase)) return 'spacing';
  return isSameButSpacing(true) ? 'case-and-spacing' : undefined;
}

/** Each wanted number with the one in its place. It is empty if the words differ too. */
function differingNumbers(options: LooseText, got: string): [string, string][] {
  const { text = '', compare } = options;
  const tokens = tokensOf(linesOf(got));
  const isSame = (wanted: Token, token: Token | undefined): boolean =>
    compare === 'words' ||
    compare === 'contains' ||
    options.within !== undefined ||
    wanted.number === undefined
      ? isSameToken(wanted, token, options)
      : wanted.text === token?.text;
  const isAlike = (wanted: Token, token: Token | undefined): boolean =>
    wanted.number === undefined ? isSame(wanted, token) : token?.number !== undefined;

  const pairs: [string, string][] = [];
  let next = 0;
  for (const part of compare === 'contains' ? [text].flat() : [textOfLines(text)]) {
    const wanted = tokensOf(linesOf(part));
    const starts = compare === 'contains' ? [...tokens.keys()].slice(next) : [0];
    const startsThat = (holds: typeof isSame): number[] =>
      starts.filter((at) => wanted.every((token, index) => holds(token, tokens[at + index])));
    const [exact] = startsThat(isSame);
    const [start, rival] = exact === undefined ? startsThat(isAlike) : [exact];
    if (start === undefined || rival !== undefined) return [];
    for (const [index, token] of wanted.entries()) {
      const own = tokens[start + index];
      if (!isSame(token, own)) pairs.push([token.number ?? '', own?.number ?? '']);
    }
    next = start + wanted.length;
  }
  return compare === 'contains' || next === tokens.length ? pairs : [];
}

/** The last of a run of like lines, of the items on one line, or of the letters of one text. */
function lastMissing(wanted: string[], got: string[]): Fit[] {
  const at = wanted.findIndex((line, index) => line !== got[index]);
  const line = wanted[at];
  if (line === undefined) return [];
  const isRestAt = (start: number): boolean =>
    wanted.slice(at + 1).join('\n') === got.slice(start).join('\n');
  if (got.length === wanted.length - 1 && isRestAt(at)) {
    const isLastOfRun = shapeOf(wanted[at + 1] ?? '') !== shapeOf(line);
    return isLastOfRun ? lastOf(wanted.slice(0, at + 1)) : [];
  }
  const own = got[at];
  if (own === undefined || !isRestAt(at + 1)) return [];

  const items = [...line.matchAll(ITEM)];
  const last = items.at(-1);
  const closing = last ? line.slice(last.index + last[0].length) : '';
  const bare = (text: string): string => text.replace(/[\s,;>|-]+$/, '');
  const isCut = own.endsWith(closing) && /^[\])}]*$/.test(closing);
  if (last && isCut && bare(line.slice(0, last.index)) === bare(own.slice(0, own.length - closing.length)))
    return lastOf(items.map(([item]) => item));
  const isShortened = wanted.length === 1 && own === line.slice(0, -1) && /\p{L}$/u.test(line);
  return isShortened ? [{ slip: 'last-item', strength: 'possible', examples: [line.slice(-1)] }] : [];
}

/** A closing line such as "Total: 5", or a unit after a number, is not one more item. */
function lastOf(items: readonly string[]): Fit[] {
  const [last = '', ...earlier] = items.slice(-3).reverse();
  if (earlier[0] === undefined) return [lastItemFit(0, last)];
  if (shapeOf(earlier[0]) !== shapeOf(last)) return [];
  const isNumbered = withoutNumbers(earlier[0]) === withoutNumbers(last) || last.startsWith('"');
  if (!isNumbered) return [{ slip: 'last-item', strength: 'possible', examples: [withoutNumbers(last)] }];
  return [lastItemFit(earlier.filter((each) => shapeOf(each) === shapeOf(last)).length, last)];
}

/** For a list that has the right items but for its last. An empty one may come from a stub. */
export function lastItemFit(itemsLeft: number, missing: string): Fit {
  return {
    slip: 'last-item',
    strength: itemsLeft > 1 ? 'likely' : 'possible',
    examples: itemsLeft > 0 ? [missing] : [],
  };
}

function shapeOf(text: string): string {
  return withoutNumbers(text)
    .replace(/\p{L}+/gu, 'a')
    .replace(/\s+/g, '')
    .replace(/(.)\1+/g, '$1');
}

/** For a call that gave nothing back, or only a placeholder, and printed this. */
export function fitsOfPrinting(wanted: string, printed: string): Fit[] {
  const wordsOf = (text: string): string[] =>
    (text.match(/-?\d+(?:\.\d+)?|[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/\.0+$/, ''));
  const [answer, words] = [wordsOf(wanted), wordsOf(printed)];
  if (answer.length === 0 || words.slice(-answer.length).join() !== answer.join()) return [];
  // After other words, it may be the end of a remark.
  return [
    { slip: 'printed', strength: words.length === answer.length ? 'certain' : 'likely', examples: [wanted] },
  ];
}

/** The numbers that were typed or passed, with and without a count before them and an end mark after them. */
export function inputsInText(text: string): Inputs {
  const numbers = (text.match(/-?\d+(?:\.\d+)?/g) ?? []).map(Number);
  return numbers.length === 0 ? [] : [numbers, numbers.slice(1), numbers.slice(0, -1), numbers.slice(1, -1)];
}
