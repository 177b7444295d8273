import { Type, type Static } from '@sinclair/typebox';
import { CANVAS_SIZE, TILE_SIZE } from '../../../languages/protocol';
import type { SeededRandom } from '../../../support/random';
import { closed } from '../../../support/schema';
import { cellAt, CELLS, middleOf, type Point } from '../cells';

const Pixel = Type.Integer({ minimum: 0, maximum: CANVAS_SIZE - 1 });

export const Points = Type.Optional(
  Type.Array(closed({ x: Pixel, y: Pixel }), {
    minItems: 1,
    description: 'Each is the first click of a game. By default, the middle of every cell.',
  }),
);

export function pointsOr(points: Static<typeof Points> | undefined): Point[] {
  return points ?? CELLS.map(middleOf);
}

/** Whether the point is on the first or last pixel of a row or column. */
export function isOnEdge({ x, y }: Point): boolean {
  return [x, y].some((pixel) => (pixel + 1) % TILE_SIZE <= 1);
}

/** A point at least `inset` pixels from every grid line. */
export function randomPoint(random: SeededRandom, inset: number): Point {
  const pixel = (): number =>
    random.integer(0, CANVAS_SIZE / TILE_SIZE - 1) * TILE_SIZE + random.integer(inset, TILE_SIZE - 1 - inset);
  return { x: pixel(), y: pixel() };
}

/** The point moved towards the top left cell, or to the middle of its own, one coordinate at a time. */
export function simplerPoints({ x, y }: Point): Point[] {
  const middle = middleOf(cellAt({ x, y }));
  const candidates = [
    { x: x % TILE_SIZE, y },
    { x, y: y % TILE_SIZE },
    { x: middle.x, y },
    { x, y: middle.y },
  ];
  return candidates.filter((each) => each.x !== x || each.y !== y);
}
