import type { Picture } from '../../model/evidence';
import { cardOf } from '../cards';

const HAND = 4;

/** A picture in characters. A canvas is given in words, since its colours are what matters. */
export function textPicture(picture: Picture): string[] {
  switch (picture.kind) {
    case 'cards':
      // Fewer cards than a hand would only repeat the numbers in the call above them.
      return picture.cards.length < HAND ? [] : [picture.cards.map(cardText).join(' ')];
    case 'canvas':
      return picture.description.split('\n');
    case 'board':
      return boardRows(picture);
  }
}

function cardText(number: number): string {
  const { rank, symbol } = cardOf(number);
  return `[${rank}${symbol}]`;
}

function boardRows({ letters, path }: Extract<Picture, { kind: 'board' }>): string[] {
  const cells = letters.map((tiles, row) =>
    tiles.map((letter, column) => {
      const turns = path.flatMap((cell, at) => (cell.row === row && cell.column === column ? [at + 1] : []));
      return turns.length > 0 ? `${letter}(${turns.join(',')})` : letter;
    }),
  );
  const width = Math.max(2, ...cells.flat().map((cell) => cell.length)) + 1;
  const row = (heading: string, items: string[]): string =>
    `${heading} ${items.map((item) => item.padEnd(width)).join('')}`.trimEnd();
  const columns = (letters[0] ?? []).map((_, column) => String(column));
  return [row('   ', columns), ...cells.map((items, at) => row(`${at} │`, items))];
}
