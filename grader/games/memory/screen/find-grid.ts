import type { Memo, PlayContext } from '../../../judge/play';
import { CANVAS_SIZE, TILE_SIZE, type Snapshot } from '../../../languages/protocol';
import { at, SIDE, type Point } from '../cells';
import { GRID_MARGIN, sameTile } from './changes';
import { record } from './recording';
import type { Axis, Grid, View } from './view';

/** Where a game's cells are does not depend on its deal. */
const SEED = 'grid';
const VIEWS: Memo<View | undefined> = new WeakMap();
const SMALLEST_CELL = 10;
/** Enough for a board of 200-pixel cells. */
const ZOOM_OUT = 2;

/** Names the card that a first click turns. Undefined where it turns none. */
type Probe = (point: Point) => Promise<number | undefined>;

/** The view of a game whose cells are not the handout's, found from which first clicks turn the same card. */
export function findOwnGrid(context: PlayContext): Promise<View | undefined> {
  return context.remember(VIEWS, SEED, async () => {
    for (const withoutText of [true, false]) {
      for (const zoomOut of [1, ZOOM_OUT]) {
        const reach = CANVAS_SIZE * zoomOut;
        const probe = await probeOf(context, { withoutText, zoomOut });
        const seeds = await cardsToStartFrom(probe, reach);
        if (seeds.length === 0) break;
        const grid = await gridThrough(seeds, probe, reach);
        if (grid === undefined) continue;
        if ([grid.x, grid.y].every(isHandouts)) return undefined;
        const fits = [grid.x, grid.y].every(({ start, size }) => start + SIDE * size <= reach + GRID_MARGIN);
        if (fits) return { zoomOut, grid };
      }
    }
    return undefined;
  });
}

function isHandouts({ start, size }: Axis): boolean {
  return size === TILE_SIZE && start <= GRID_MARGIN;
}

async function probeOf(context: PlayContext, view: View): Promise<Probe> {
  const far = 10 * CANVAS_SIZE;
  const outside = await record(context, { seed: SEED, view }, [{ x: far, y: far }]);
  const blanks = [outside.start, ...outside.reactions].flatMap((reaction) =>
    reaction ? [reaction.settled] : [],
  );
  const pictures: Snapshot[] = [...blanks];
  let hasStopped = false;
  return async (point) => {
    // Each stop may cost a whole step budget.
    if (hasStopped) return undefined;
    const [reaction] = (await record(context, { seed: SEED, view }, [point])).reactions;
    hasStopped = reaction === undefined;
    if (reaction === undefined) return undefined;
    const known = pictures.findIndex((each) =>
      each.every((tile, cell) => sameTile(tile, at(reaction.settled, cell))),
    );
    if (known < 0) return pictures.push(reaction.settled) - 1;
    return known < blanks.length ? undefined : known;
  };
}

/** A point on each of two cards, since one card's row or column may hold a card that cannot be seen. */
async function cardsToStartFrom(probe: Probe, reach: number): Promise<Point[]> {
  const found = new Map<number, Point>();
  // Swing puts a small board at the top, in the middle.
  for (const xFor of [(y: number) => y, () => reach / 2 - SMALLEST_CELL / 2]) {
    for (let y = SMALLEST_CELL / 2; y < reach && found.size < 2; y += Math.max(7, y >> 2)) {
      const point = { x: xFor(y), y };
      const card = await probe(point);
      if (card !== undefined && !found.has(card)) found.set(card, point);
    }
  }
  return [...found.values()];
}

async function gridThrough(points: Point[], probe: Probe, reach: number): Promise<Grid | undefined> {
  let [x, y]: (Axis | undefined)[] = [];
  for (const point of points) {
    x ??= await axisOf((pixel) => probe({ ...point, x: pixel }), reach);
    y ??= await axisOf((pixel) => probe({ ...point, y: pixel }), reach);
  }
  return x && y && { x, y };
}

/** Walks along one line of the window, and measures the first four cards that it crosses. */
async function axisOf(
  cardAt: (pixel: number) => Promise<number | undefined>,
  reach: number,
): Promise<Axis | undefined> {
  const middles: number[] = [];
  for (let pixel = 0; pixel < reach && middles.length < SIDE;) {
    const card = await cardAt(pixel);
    if (card === undefined) {
      pixel += SMALLEST_CELL;
      continue;
    }
    const isOnCard = async (other: number): Promise<boolean> => (await cardAt(other)) === card;
    const first = await lastWhere(isOnCard, pixel, Math.max(-1, pixel - SMALLEST_CELL));
    // The outer cards may also answer to clicks beside the board, so only the inner two are measured.
    const last = middles.length === SIDE - 1 ? first : await lastWhere(isOnCard, pixel, reach);
    middles.push((first + last + 1) / 2);
    pixel = last + 1;
  }
  if (middles.length < SIDE) return undefined;
  const size = Math.round(at(middles, 2) - at(middles, 1));
  const start = Math.round(at(middles, 1) - 1.5 * size);
  // Cells that start outside the window are a slip in rounding, not another grid.
  return size >= SMALLEST_CELL && start >= -GRID_MARGIN ? { start: Math.max(0, start), size } : undefined;
}

/** By bisection, from a pixel where the test holds towards one where it does not. */
async function lastWhere(
  test: (pixel: number) => Promise<boolean>,
  from: number,
  to: number,
): Promise<number> {
  if (Math.abs(to - from) <= 1) return from;
  const middle = Math.floor((from + to) / 2);
  return (await test(middle)) ? lastWhere(test, middle, to) : lastWhere(test, from, middle);
}
