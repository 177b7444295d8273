import { Type, type Static } from '@sinclair/typebox';
import type { PlayContext } from '../../../checks/play';
import { CANVAS_SIZE, TILE_SIZE } from '../../../runtimes/protocol';
import type { SeededRandom } from '../../../support/random';
import { closed } from '../../../support/schema';
import { at, cellAt, CELLS, middleOf, PAIRS, type Point } from '../cells';
import type { Scene } from '../failure';
import { changedCells, GRID_MARGIN, sameTile } from './changes';
import { record } from './recording';
import { shownCards, sight, type Sighting, type Survey } from './survey';

const NUDGE = 10;
const Pixel = Type.Integer({ minimum: 0, maximum: CANVAS_SIZE - 1 });

export const Points = Type.Optional(
  Type.Array(closed({ x: Pixel, y: Pixel }), {
    minItems: 1,
    description: 'Each is the first click of a game. By default, the middle of every cell.',
  }),
);

/** What one click drew in a new game. */
export interface FirstClick extends Scene {
  point: Point;
  sighting: Sighting | undefined;
  /** The cells that it reached into, further than a grid line would. */
  touched: number[];
}

export function pointsOr(points: Static<typeof Points> | undefined): Point[] {
  return points ?? CELLS.map(middleOf);
}

export async function firstClick(context: PlayContext, survey: Survey, point: Point): Promise<FirstClick> {
  const cell = cellAt(point);
  const clicks = [...survey.opening, point];
  const recording = isMiddle(point)
    ? at(survey.recordings, cell)
    : await record(context, survey.seed, clicks);
  const sighting = sight(recording.reactions[survey.opening.length], cell, survey);
  const touched = sighting ? [...changedCells(survey.resting, sighting.picture, GRID_MARGIN).keys()] : [];
  return { survey, recording, clicks, point, sighting, touched };
}

function isMiddle(point: Point): boolean {
  const middle = middleOf(cellAt(point));
  return point.x === middle.x && point.y === middle.y;
}

/** Whether the cell's card is one of a single pair that shows nothing, as white on white does. */
export function isInvisible(cell: number, survey: Survey): boolean {
  const { reactions, stopped } = at(survey.recordings, cell);
  const ranCleanly = stopped === undefined && reactions.every(({ exception }) => exception === undefined);
  return survey.cards[cell] === undefined && ranCleanly && shownCards(survey).length === 2 * (PAIRS - 1);
}

/** Whether a shape moves when the click moves within its cell. */
export async function followsMouse(context: PlayContext, survey: Survey): Promise<boolean> {
  const cell = survey.cards.findIndex((card, clicked) => card?.cell === clicked);
  const card = survey.cards[cell];
  if (card === undefined) return false;
  const { x, y } = middleOf(cell);
  const { sighting } = await firstClick(context, survey, { x: x - NUDGE, y: y - NUDGE });
  return sighting?.cell === cell && !sameTile(at(sighting.picture, cell), at(card.picture, cell));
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
