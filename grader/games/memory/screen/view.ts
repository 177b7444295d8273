import { CANVAS_SIZE, TILE_SIZE, type Snapshot, type WindowOptions } from '../../../languages/protocol';
import { CELLS, columnOf, rowOf, SIDE, type Point } from '../cells';

/** Where the four rows, or the four columns, lie in the window. */
export interface Axis {
  start: number;
  size: number;
}

export interface Grid {
  x: Axis;
  y: Axis;
}

/** How a game is looked at. Through its view, every game has the handout's cells. */
export interface View extends WindowOptions {
  /** Only where it is not the handout's. */
  grid?: Grid;
}

/** Scores and messages are written all over a window, so text is left out unless the cards need it. */
export const PLAIN_VIEW: View = { withoutText: true };

const WHITE = 0xffffff;

/** The place in the game's own window. */
export function inWindow({ x, y }: Point, { grid }: View): Point {
  return grid ? { x: along(grid.x, x), y: along(grid.y, y) } : { x, y };
}

function along({ start, size }: Axis, pixel: number): number {
  return start + Math.floor(((pixel + 0.5) * size) / TILE_SIZE);
}

/** Gives a function that stretches each of the game's cells to a tile. */
export function viewer({ grid, zoomOut = 1 }: View): (snapshot: Snapshot) => Snapshot {
  if (grid === undefined) return (snapshot) => snapshot;
  const sources = (axis: Axis, index: number): number[] =>
    Array.from({ length: TILE_SIZE }, (_, pixel) =>
      Math.floor(along(axis, index * TILE_SIZE + pixel) / zoomOut),
    );
  const cells = CELLS.map((cell) => stretcher(sources(grid.x, columnOf(cell)), sources(grid.y, rowOf(cell))));
  return (snapshot) => cells.map((stretch) => stretch(snapshot));
}

/** Makes a tile from the given columns and rows of pixels, anew only when the tiles under them have changed. */
function stretcher(xs: number[], ys: number[]): (snapshot: Snapshot) => Int32Array {
  const tileOf = (pixel: number): number => Math.floor(pixel / TILE_SIZE);
  const under = CELLS.filter(
    (cell) => xs.some((x) => tileOf(x) === columnOf(cell)) && ys.some((y) => tileOf(y) === rowOf(cell)),
  );
  let last: { snapshot: Snapshot; tile: Int32Array } | undefined;
  return (snapshot) => {
    if (last && under.every((cell) => snapshot[cell] === last?.snapshot[cell])) return last.tile;
    const tile = new Int32Array(TILE_SIZE ** 2).fill(WHITE);
    ys.forEach((y, row) =>
      xs.forEach((x, column) => {
        if (x >= CANVAS_SIZE) return;
        const source = snapshot[tileOf(y) * SIDE + tileOf(x)];
        tile[row * TILE_SIZE + column] = source?.[(y % TILE_SIZE) * TILE_SIZE + (x % TILE_SIZE)] ?? WHITE;
      }),
    );
    last = { snapshot, tile };
    return tile;
  };
}
