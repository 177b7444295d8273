import type { Picture } from '../../model/evidence';
import { listed } from '../../support/words';
import { cardOf } from '../cards';

interface Point {
  x: number;
  y: number;
}

// Where a playing card has its pips, on a face of 100 by 140.
const row = (y: number, ...columns: number[]): Point[] => columns.map((x) => ({ x, y }));
const pairs = (...rows: number[]): Point[] => rows.flatMap((y) => row(y, 34, 66));
const middle = (...rows: number[]): Point[] => rows.flatMap((y) => row(y, 50));
const PIPS: Point[][] = [
  middle(70),
  middle(32, 108),
  middle(32, 70, 108),
  pairs(32, 108),
  [...pairs(32, 108), ...middle(70)],
  pairs(32, 70, 108),
  [...pairs(32, 70, 108), ...middle(51)],
  [...pairs(32, 70, 108), ...middle(51, 89)],
  [...pairs(32, 57, 83, 108), ...middle(70)],
  [...pairs(32, 57, 83, 108), ...middle(45, 95)],
];
// Outlines, because some systems draw the suit characters as emoji. Each spans about -10 to 10.
const SUIT_SHAPES: Record<string, string> = {
  spades: 'M0-10C3-5 9-2 9 2.5C9 7 3.5 8 1 4.5Q1.5 8 4 10H-4Q-1.5 8-1 4.5C-3.5 8-9 7-9 2.5C-9-2-3-5 0-10Z',
  hearts: 'M0 10C-3 5-9.5 1-9.5-4.5C-9.5-10.5-1.5-11 0-5C1.5-11 9.5-10.5 9.5-4.5C9.5 1 3 5 0 10Z',
  diamonds: 'M0-10.5Q3.5-4.5 8 0Q3.5 4.5 0 10.5Q-3.5 4.5-8 0Q-3.5-4.5 0-10.5Z',
  clubs: 'M-2.5-2A4.6 4.6 0 1 1 2.5-2A4.6 4.6 0 1 1 1 4Q1.5 8 4 10H-4Q-1.5 8-1 4A4.6 4.6 0 1 1-2.5-2Z',
};
const TILE = 60;
const CANVAS = 400;

/** The geometry that the partial of the picture's kind draws. */
export function pictureModel(picture: Picture): object {
  switch (picture.kind) {
    case 'cards':
      return { cards: picture.cards.map(cardModel) };
    case 'canvas':
      return { canvas: canvasModel(picture) };
    case 'board':
      return { board: boardModel(picture) };
  }
}

function cardModel(number: number): object {
  const card = cardOf(number);
  const scale = card.value === 1 ? 2.2 : 1;
  const pips = (PIPS[card.value - 1] ?? []).map(
    ({ x, y }) => `translate(${x} ${y}) scale(${y > 70 ? -scale : scale})`,
  );
  return { ...card, pips, shape: SUIT_SHAPES[card.suit], turns: [0, 180] };
}

// A marker stands beside its click, so that it hides neither the point nor the shape drawn there.
function canvasModel({ png, clicks, description }: Extract<Picture, { kind: 'canvas' }>): object {
  const cellOf = (point: Point): Point => ({ x: cornerOf(point.x), y: cornerOf(point.y) });
  const markers = clicks.map((click, index) => {
    const cell = cellOf(click);
    const earlier = clicks.slice(0, index).filter((other) => samePoint(cellOf(other), cell)).length;
    const label = {
      x: cell.x + 14 + (earlier % 4) * 24,
      y: cell.y + 14 + (Math.floor(earlier / 4) % 4) * 24,
    };
    return { ...click, number: index + 1, label };
  });
  return { png, description, markers };
}

function cornerOf(pixel: number): number {
  return Math.floor(Math.min(Math.max(pixel, 0), CANVAS - 1) / 100) * 100;
}

function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

function boardModel({ letters, path }: Extract<Picture, { kind: 'board' }>): object {
  const centre = (row: number, column: number): Point => ({ x: (column + 1) * TILE, y: (row + 1) * TILE });
  const tiles = letters.flatMap((line, row) =>
    line.map((letter, column) => {
      const turns = path.flatMap((cell, at) => (cell.row === row && cell.column === column ? [at + 1] : []));
      return { ...centre(row, column), letter, turns: turns.join(',') };
    }),
  );
  const columns = Math.max(0, ...letters.map((line) => line.length));
  const isOnBoard = ({ row, column }: (typeof path)[number]): boolean => letters[row]?.[column] !== undefined;
  const visited = path.map(
    ({ row, column }) => `${letters[row]?.[column] ?? 'off the board'} (${row}, ${column})`,
  );
  return {
    tiles,
    width: (columns + 0.6) * TILE - 8,
    height: (letters.length + 0.6) * TILE - 8,
    numbers: [
      ...letters.map((_, row) => ({ ...centre(row, -0.7), number: row })),
      ...Array.from({ length: columns }, (_, column) => ({ ...centre(-0.7, column), number: column })),
    ],
    line: path
      .filter(isOnBoard)
      .map(({ row, column }) => Object.values(centre(row, column)).join(','))
      .join(' '),
    rows: letters.map((line) => line.join(' ')).join(', '),
    caption: path.length > 0 && `Path: ${listed(visited, 'then')}`,
  };
}
