import { memoByText, type TextMemo } from '../../support/memo';
import { bare, type Letters } from './grid';
import { plainText, withoutFiller } from './plain-text';
import { readPrintedBoard, withoutBoard } from './printed-board';

/** What a game's toString shows. Letters are `bare`, and a part that is not there is undefined. */
export interface Display {
  showsBoard: boolean;
  selection: string | undefined;
  /** Every letter where the words are listed. */
  words: string;
  score: number | undefined;
}

export const BLANK: Display = { showsBoard: false, selection: undefined, words: '', score: undefined };

// Stands in for a line's opening "Tiles:" or "Letters:", which would be dropped as filler.
const TILES_LABEL = 'tileslabel';

// Longer labels come first, so that "selected words" are words and the "current word" is the selection.
const LABEL = new RegExp(
  [
    '(?<words>(?:selected|found|valid) ?words|words(?: found| selected)?|word ?list|(?<!not )found|guessed)',
    '(?<selection>(?:current(?:ly)? )?(?:select(?:ed|ions?)|chosen|picked)(?: ?word)?|current ?word|path)',
    '(?<score>score|(?<!\\d ?)points|total)',
    '(?<word>word(?= *[:=[]))',
    `(?<tiles>${TILES_LABEL})`,
  ]
    .map((label) => `(?<![a-z])${label}(?![a-z])`)
    .join('|'),
  'gi',
);

const NUMBER = '(-?\\d+(?:\\.\\d+)?)';
// The surest wording first: "points" may also stand beside each word.
const SCORES = [
  `total(?: score| points)?[ :=]*(?:is)?\\s*${NUMBER}`,
  `score[^\\d\\n-]{0,24}(?:-+[ >]+)?\\n?[ \\t]*${NUMBER}`,
  `(?:points|pts)[a-z ]{0,16}[:=]\\s*[[(]?${NUMBER}`,
  `(?<!\\d)${NUMBER} *(?:points?|pts)`,
  `(?:points|pts)[ [(]*${NUMBER}`,
  `^ *${NUMBER} *$`,
].map((pattern) => new RegExp(pattern, 'gim'));

const BRACKETED = /^[^\n[{]{0,24}\n?[ \t]*([[{].*)/s;

const readings = new WeakMap<Letters, TextMemo<Display>>();

/** A game returns to the same states again and again, so the readings of each board are kept. */
export function readDisplay(text: string, letters: Letters): Readonly<Display> {
  const reading = readings.get(letters) ?? memoByText({ entries: 100, characters: 1000 });
  readings.set(letters, reading);
  return reading(text, () => parse(text, letters));
}

/** The text that is left for the other parts. Runs of spaces are closed up, which keeps reading it quick. */
export function withoutAnyBoard(text: string, letters: Letters): string {
  return splitOffBoard(text, letters).rest.replace(/[ \t]+/g, ' ');
}

function splitOffBoard(text: string, letters: Letters): { showsBoard: boolean; rest: string } {
  const spaced = plainText(text).replace(/(?<=[a-z])(?=[A-Z][a-z]{2})/g, ' ');
  const whole = withoutFiller(spaced.replace(/^(your |current )?(tiles|letters)(?= *[:=[])/gim, TILES_LABEL));
  const boardless = withoutBoard(whole, letters);
  const other = boardless === undefined ? readPrintedBoard(text) : undefined;
  const rest = boardless ?? (other && withoutBoard(whole, other)) ?? whole;
  return { showsBoard: boardless !== undefined, rest };
}

/** Reads the parts in any order, letter case and spacing, under any usual label or none. */
function parse(text: string, letters: Letters): Display {
  const { showsBoard, rest } = splitOffBoard(text, letters);
  // A score inside a list belongs to one of its words, and does not end the list.
  const labels = [...rest.matchAll(LABEL)].filter(
    ({ groups, index }) => !groups?.score || rest.lastIndexOf('[', index) <= rest.lastIndexOf(']', index),
  );
  const sections = (name: string): string[] =>
    labels.flatMap((label, index) =>
      label.groups?.[name] ? [rest.slice(label.index + label[0].length, labels[index + 1]?.index)] : [],
    );

  const unlabelled = rest.slice(0, labels[0]?.index);
  const wordInHand = sections('words').length > 0 ? sections('word')[0] : undefined;
  const selected =
    sections('selection')[0] ?? sections('tiles').at(-1) ?? /\[[^[\]]*\]/.exec(unlabelled)?.[0] ?? wordInHand;
  const selection = selected === undefined ? undefined : firstItem(selected);
  const listed = [sections('words'), sections('word')].find((found) => found.length > 0);
  return {
    showsBoard,
    selection: selection === undefined ? undefined : bare(selection),
    words: bare(listed?.join('') ?? rest.replace(selection ?? '', '')),
    score: scoreIn(rest),
  };
}

/** What follows a label: a bracketed list, else the rest of the line, else the lines that hold single tiles. */
function firstItem(section: string): string {
  const list = BRACKETED.exec(section)?.[1];
  if (list !== undefined && !/[A-Z]/.test(section.slice(0, -list.length))) return closedList(list);
  const [line = '', ...below] = section.replace(/^[a-z ]{1,24}:/i, '').split('\n');
  if (bare(line) !== '') return line.replace(/\b[A-Z]?[a-z]{3,} *$/, dropIfProse(line));
  return below.filter((each) => !/[a-z]{3}/.test(each)).join('');
}

// On one line, the start of the next label may trail the tiles: "A B  Your" before "score".
function dropIfProse(line: string): (word: string) => string {
  return (word) => (/[A-Z]\b/.test(line) ? '' : word);
}

/** Up to the bracket that closes the list, or the last of a run such as [A][B]. */
function closedList(text: string): string {
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    depth += Number('[{'.includes(character)) - Number(']}'.includes(character));
    if (depth === 0 && !/^[ ,]*(\[(qu|[a-z]) *\]|$)/i.test(text.slice(index + 1, index + 9))) {
      return text.slice(0, index + 1);
    }
  }
  return text;
}

function scoreIn(text: string): number | undefined {
  for (const pattern of SCORES) {
    const last = [...text.matchAll(pattern)].at(-1);
    if (last) return Number(last[1]);
  }
  return undefined;
}
