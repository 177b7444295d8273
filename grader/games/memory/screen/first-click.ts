import type { PlayContext } from '../../../judge/play';
import { at, cellAt, middleOf, type Point } from '../cells';
import type { Scene } from '../failure';
import { isInBlankPair } from './blank-pair';
import { changedCells, GRID_MARGIN, sameTile } from './changes';
import { record } from './recording';
import { labelOf, sight, type Sighting, type Survey } from './survey';

const NUDGE = 10;

/** What one click drew in a new game. */
export interface FirstClick extends Scene {
  point: Point;
  sighting: Sighting | undefined;
  /** The cells that it reached into, further than a grid line would. */
  touched: number[];
}

export async function firstClick(context: PlayContext, survey: Survey, point: Point): Promise<FirstClick> {
  const cell = cellAt(point);
  const clicks = [...survey.opening, point];
  const recording = isMiddle(point) ? at(survey.recordings, cell) : await record(context, survey, clicks);
  const sighting = sight(recording.reactions[survey.opening.length], cell, survey);
  const touched = sighting ? [...changedCells(survey.resting, sighting.picture, GRID_MARGIN).keys()] : [];
  return { survey, recording, clicks, point, sighting, touched };
}

function isMiddle(point: Point): boolean {
  const middle = middleOf(cellAt(point));
  return point.x === middle.x && point.y === middle.y;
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

export async function picksItsCell(context: PlayContext, shown: FirstClick): Promise<boolean> {
  const { point, sighting, survey, recording } = shown;
  const cell = cellAt(point);
  if (sighting?.cell === cell) return true;
  if (recording.stopped !== undefined) return false;
  if (sighting === undefined && isInBlankPair(cell, survey)) return true;
  // A shape drawn from the pointer outwards can miss its cell altogether, which is the placement check's matter.
  if (survey.cards[cell]?.cell !== cell || !(await followsMouse(context, survey))) return false;
  return sighting === undefined || labelOf(sighting, survey) === survey.labels[cell];
}
