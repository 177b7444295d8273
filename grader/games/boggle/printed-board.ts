import { isQu, letterAt, lettersFrom, SIDE, type Letters } from './grid';
import { plainText, withoutFiller } from './plain-text';

const TILES = SIDE * SIDE;
const HEADING = /\b([Gg]ame|[Bb]oard|[Bb]oggle|[Gg]rid|[Cc]urrent|[Yy]our|BOARD|BOGGLE)\b/g;
const OTHER_PART = /\b(select(ed|ion)|words|score|points)\b.*/i;

const patterns = new WeakMap<Letters, RegExp>();

/** "Qu" or a capital. A Q without its u stays as it is. */
export function tidyLetter(letter: string): string {
  return letter.charAt(0).toUpperCase() + letter.slice(1).toLowerCase();
}

/** The board in a game's text, however it is laid out, if exactly one reading is plain. */
export function readPrintedBoard(text: string): Letters | undefined {
  const lines = withoutFiller(plainText(text))
    .split('\n')
    .map((line) => line.replace(OTHER_PART, '').replace(HEADING, ''));
  const candidates = lines.filter((line) => tilesIn(line, SIDE));
  // A label of four letters, such as "word", is no row.
  const rowLines =
    candidates.length > SIDE ? candidates.filter((line) => !/[a-z]{3}/.test(line)) : candidates;
  const rows = rowLines.map((line) => tilesIn(line, SIDE) ?? []);
  const tiles =
    rows.length === SIDE ? rows.flat() : lines.map((line) => tilesIn(line, TILES)).find((all) => all);
  return tiles && lettersFrom(({ row, column }) => tiles[row * SIDE + column] ?? '');
}

function tilesIn(line: string, count: number): string[] | undefined {
  // Run together, "QU" is one tile or two, and only the count can tell.
  const readings = [line.match(/qu|[a-z]/gi), line.match(/[a-z]/gi)];
  return readings.find((tiles) => tiles?.length === count)?.map(tidyLetter);
}

/** The text without the rows of a known board, or undefined if it does not show them in order. */
export function withoutBoard(text: string, letters: Letters): string | undefined {
  const pattern = patterns.get(letters) ?? patternOf(letters);
  patterns.set(letters, pattern);
  const rest = text.replace(pattern, '\n');
  return rest === text ? undefined : rest;
}

function patternOf(letters: Letters): RegExp {
  const between = '[^a-z\\n]*';
  const row = (index: number): string =>
    Array.from({ length: SIDE }, (_, column) => letterAt(letters, { row: index, column }))
      .map((letter) => (isQu(letter) ? 'qu?' : letter))
      .join(between);
  // A row may start with a label of its own, in any language.
  const nextRow = '(?:[^a-z]*|[^a-z\\n]*\\n[^a-z]*[a-z]+[^a-z\\n]+)';
  const rows = letters.map((_, index) => row(index)).join(nextRow);
  // Row numbers and brackets go with it, or they would be read as a score or a selection.
  return new RegExp(`(^[^a-z\\n]*|\\[{0,2} ?)${rows}([^a-z\\n]*$|( ?\\]){0,2})`, 'im');
}
