import type { PlayContext } from '../../../checks/play';
import { TILE_SIZE } from '../../../runtimes/protocol';
import { CELLS, columnOf, PAIRS, rowOf, transposed } from '../cells';
import { isEightPairs } from '../layout';
import { firstClick, picksItsCell } from './first-click';
import type { Survey } from './survey';

const CLEAR_OF_LINE = 10;
const MIDDLE_PIXEL = (TILE_SIZE / 2) * (TILE_SIZE + 1);

/** How clicks go wrong, judged from all sixteen cells. */
export async function clickSymptoms(context: PlayContext, survey: Survey): Promise<string[]> {
  const shown = CELLS.flatMap((cell) => {
    const card = survey.cards[cell];
    return card ? { clicked: cell, drawn: card.cell } : [];
  });
  const all = (test: (clicked: number, drawn: number) => boolean): boolean =>
    shown.every(({ clicked, drawn }) => test(clicked, drawn));
  if (shown.length === 0) return blankSymptoms(context, survey);
  if (shown.length < PAIRS) return [];
  if (all((clicked, drawn) => drawn === clicked)) return boundarySymptoms(context, survey);
  if (all((clicked, drawn) => drawn === transposed(clicked))) return ['x-and-y-swapped'];
  if (all((_, drawn) => drawn === 0)) return ['index-as-pixels'];
  if (all((_, drawn) => drawn === transposed(drawn))) return ['one-coordinate-twice'];
  const shifts = shown.map(({ clicked, drawn }) =>
    String([rowOf(drawn) - rowOf(clicked), columnOf(drawn) - columnOf(clicked)]),
  );
  return new Set(shifts).size === 1 ? ['one-cell-off'] : [];
}

/** Why no click in the middle of a cell shows anything new. */
async function blankSymptoms(context: PlayContext, survey: Survey): Promise<string[]> {
  const written = survey.recordings.map(({ reactions }) => String(reactions.at(-1)?.texts));
  if (isEightPairs(written)) return ['text-only'];
  const middles = survey.resting.map((tile) => String(tile[MIDDLE_PIXEL]));
  if (isEightPairs(middles)) return ['all-face-up'];
  const onCorner = await firstClick(context, survey, { x: TILE_SIZE, y: TILE_SIZE });
  return onCorner.sighting ? ['fractional-index'] : [];
}

/** Clicks along the diagonal, on each side of the middle grid line, to find where the cells really part. */
async function boundarySymptoms(context: PlayContext, survey: Survey): Promise<string[]> {
  const isWrongAt = async (offset: number): Promise<boolean> => {
    const pixel = 2 * TILE_SIZE + offset;
    return !(await picksItsCell(context, await firstClick(context, survey, { x: pixel, y: pixel })));
  };
  if (await isWrongAt(-TILE_SIZE / 2 + 1))
    return (await isWrongAt(TILE_SIZE / 2)) ? ['rounds-to-nearest'] : [];
  if ((await isWrongAt(-CLEAR_OF_LINE)) || (await isWrongAt(CLEAR_OF_LINE))) return [];
  return (await isWrongAt(-1)) || (await isWrongAt(0)) ? ['boundary-off-by-one'] : [];
}
