import type { Picture, PictureOf } from '../../model/picture';

/** A picture in characters. An image is given in words, since its colours are what matters. */
export function textPicture(picture: Picture): string[] {
  switch (picture.kind) {
    case 'grid':
      return gridRows(picture);
    case 'image':
      return picture.description.split('\n');
    case 'drawing':
      return picture.text ?? picture.description.split('\n');
  }
}

function gridRows({ cells: labels, path = [] }: PictureOf<'grid'>): string[] {
  const cells = labels.map((tiles, row) =>
    tiles.map((label, column) => {
      const turns = path.flatMap((cell, at) => (cell.row === row && cell.column === column ? [at + 1] : []));
      return turns.length > 0 ? `${label}(${turns.join(',')})` : label;
    }),
  );
  const width = Math.max(2, ...cells.flat().map((cell) => cell.length)) + 1;
  const row = (heading: string, items: string[]): string =>
    `${heading} ${items.map((item) => item.padEnd(width)).join('')}`.trimEnd();
  const columns = (labels[0] ?? []).map((_, column) => String(column));
  return [row('   ', columns), ...cells.map((items, at) => row(`${at} │`, items))];
}
