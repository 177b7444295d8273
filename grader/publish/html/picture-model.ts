import type { Picture, PictureOf, Shape } from '../../model/picture';
import { listed } from '../../support/words';

interface Point {
  x: number;
  y: number;
}

const TILE = 60;
// An image's markers are sized for this width, and scaled to look the same on any other.
const USUAL_WIDTH = 400;
const BADGE = { inset: 14, pitch: 24, perRow: 4, beside: 20 };

/** The geometry that the partial of the picture's kind draws. */
export function pictureModel(picture: Picture): object {
  switch (picture.kind) {
    case 'grid':
      return { grid: gridModel(picture) };
    case 'image':
      return { image: imageModel(picture) };
    case 'drawing':
      return { drawing: { ...picture, shapes: picture.shapes.flatMap(placed) } };
  }
}

function placed(shape: Shape): object[] {
  return (shape.at ?? [{ x: 0, y: 0 }]).map(({ x, y, scale = 1 }) => ({
    [shape.kind]: shape,
    transform: `translate(${x} ${y}) scale(${scale})`,
    fill: shape.fill ?? (shape.stroke === undefined ? 'currentColor' : 'none'),
    stroke: shape.stroke ?? 'none',
    strokeWidth: shape.strokeWidth ?? 1,
  }));
}

// A click's number stands beside it, so that it hides neither the point nor the shape drawn there.
function imageModel(image: PictureOf<'image'>): object {
  const { width, height, cell, clicks = [] } = image;
  const scale = Math.max(width, height) / USUAL_WIDTH;
  const within = (at: number, size: number, room = 0): number =>
    Math.min(Math.max(at, room), size - room - 1);
  const [inset, pitch, beside] = [BADGE.inset * scale, BADGE.pitch * scale, BADGE.beside * scale];
  const anchors = clicks.map(({ x, y }): Point => {
    if (cell === undefined) return { x: x + beside, y: y - beside };
    const corner = (at: number, size: number): number => at - (at % size) + inset;
    return { x: corner(within(x, width), cell.width), y: corner(within(y, height), cell.height) };
  });
  const markers = anchors.map(({ x, y }, index) => {
    const earlier = anchors.slice(0, index).filter((other) => other.x === x && other.y === y).length;
    const [column, row] = [earlier % BADGE.perRow, Math.floor(earlier / BADGE.perRow) % BADGE.perRow];
    const badge = { x: within(x + column * pitch, width, inset), y: within(y + row * pitch, height, inset) };
    return { ...clicks[index], number: index + 1, badge };
  });
  const rules = cell && [
    ...between(width, cell.width).map((x) => `M${x} 0V${height}`),
    ...between(height, cell.height).map((y) => `M0 ${y}H${width}`),
  ];
  return { ...image, markers, scale, rules: rules?.join('') };
}

function between(length: number, step: number): number[] {
  return Array.from({ length: Math.ceil(length / step) - 1 }, (_, index) => (index + 1) * step);
}

function gridModel({ cells, path = [] }: PictureOf<'grid'>): object {
  const centre = (row: number, column: number): Point => ({ x: (column + 1) * TILE, y: (row + 1) * TILE });
  const tiles = cells.flatMap((line, row) =>
    line.map((label, column) => {
      const turns = path.flatMap((cell, at) => (cell.row === row && cell.column === column ? [at + 1] : []));
      return { ...centre(row, column), label, isLong: label.length > 3, turns: turns.join(',') };
    }),
  );
  const columns = Math.max(0, ...cells.map((line) => line.length));
  const isOnGrid = ({ row, column }: (typeof path)[number]): boolean => cells[row]?.[column] !== undefined;
  const visited = path.map(
    ({ row, column }) => `${cells[row]?.[column] ?? 'off the board'} (${row}, ${column})`,
  );
  const width = (columns + 0.6) * TILE - 8;
  return {
    tiles,
    width,
    height: (cells.length + 0.6) * TILE - 8,
    numbers: [
      ...cells.map((_, row) => ({ ...centre(row, -0.7), number: row })),
      ...Array.from({ length: columns }, (_, column) => ({ ...centre(-0.7, column), number: column })),
    ],
    line: path
      .filter(isOnGrid)
      .map(({ row, column }) => Object.values(centre(row, column)).join(','))
      .join(' '),
    rows: cells.map((line) => line.join(' ')).join(', '),
    caption: path.length > 0 && `Path: ${listed(visited, 'then')}`,
  };
}
