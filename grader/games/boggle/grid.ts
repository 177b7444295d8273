export interface Cell {
  row: number;
  column: number;
}

/** Four rows of four capitals, with "Qu" for the two-letter face. */
export type Letters = string[][];

export const SIDE = 4;
const LAST = SIDE - 1;
const INDICES = [0, 1, 2, 3];

export const CELLS: readonly Cell[] = INDICES.flatMap((row) => INDICES.map((column) => ({ row, column })));

/** Every cell, each beside the one before it. */
export const SNAKE: readonly Cell[] = CELLS.map(({ row, column }) => ({
  row,
  column: row % 2 === 0 ? column : LAST - column,
}));

export type Symmetry = (cell: Cell) => Cell;

/** The eight ways to turn or mirror the board, starting with none. All keep neighbours together. */
export const SYMMETRIES: readonly Symmetry[] = [false, true].flatMap((swap) =>
  [false, true].flatMap((flipRows) =>
    [false, true].map((flipColumns): Symmetry => (cell) => {
      const row = flipRows ? LAST - cell.row : cell.row;
      const column = flipColumns ? LAST - cell.column : cell.column;
      return swap ? { row: column, column: row } : { row, column };
    }),
  ),
);

export function onBoard({ row, column }: Cell): boolean {
  return INDICES.includes(row) && INDICES.includes(column);
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.column === b.column;
}

export function holds(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((each) => sameCell(each, cell));
}

export function areNeighbours(a: Cell, b: Cell): boolean {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column)) === 1;
}

export function inLine(a: Cell, b: Cell): boolean {
  return a.row === b.row || a.column === b.column;
}

export function letterAt(letters: Letters, { row, column }: Cell): string {
  return letters[row]?.[column] ?? '';
}

export function isQu(letter: string): boolean {
  return letter.startsWith('Q');
}

/** What a path spells, in capitals. */
export function spell(letters: Letters, path: readonly Cell[]): string {
  return path
    .map((cell) => letterAt(letters, cell))
    .join('')
    .toUpperCase();
}

/** Only the letters, in one case and with Qu as Q, so that every way to write them compares equal. */
export function bare(text: string): string {
  return text
    .toUpperCase()
    .replace(/[^A-Z]/g, '')
    .replace(/QU+/g, 'Q');
}

export function lettersFrom(letterOf: (cell: Cell) => string): Letters {
  return INDICES.map((row) => INDICES.map((column) => letterOf({ row, column })));
}

export function sameLetters(a: Letters, b: Letters): boolean {
  return CELLS.every((cell) => bare(letterAt(a, cell)) === bare(letterAt(b, cell)));
}

/** Such as "E E S T / Qu E T A / A I I E / D Y N T". */
export function showLetters(letters: Letters): string {
  return letters.map((row) => row.join(' ')).join(' / ');
}

export function parseLetters(text: string): Letters {
  return text.split(' / ').map((row) => row.split(' '));
}
