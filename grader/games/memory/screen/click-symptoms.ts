import type { PlayContext } from '../../../judge/play';
import { TILE_SIZE } from '../../../languages/protocol';
import { CELLS, columnOf, PAIRS, rowOf, SIDE, transposed } from '../cells';
import { isEightPairs } from '../layout';
import { findOwnGrid } from './find-grid';
import { firstClick, picksItsCell } from './first-click';
import { faultOf } from './recording';
import type { Survey } from './survey';

/** Clicks in the gaps between the cards are ignored. */
export const DEAD_MARGIN = 'dead-margin';

const MIDDLE_PIXEL = (TILE_SIZE / 2) * (TILE_SIZE + 1);

/** The cells have another size or place than the handout's. */
export const OTHER_CELLS = 'other-cells';

/** How clicks go wrong. Cells that are nearly the handout's, or that only the clicks use, show only here. */
export async function clickSymptoms(context: PlayContext, survey: Survey): Promise<string[]> {
  const symptoms = await symptomsOnUsualCells(context, survey);
  const isUnexplained = symptoms.length === 0 && survey.cards.some((card) => card !== undefined);
  return isUnexplained && (await findOwnGrid(context)) ? [OTHER_CELLS] : symptoms;
}

async function symptomsOnUsualCells(context: PlayContext, survey: Survey): Promise<string[]> {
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
  const middles = survey.resting.map((tile) => String(tile[MIDDLE_PIXEL]));
  if (isEightPairs(middles)) return ['all-face-up'];
  const onCorner = await firstClick(context, survey, { x: TILE_SIZE, y: TILE_SIZE });
  const beside = await firstClick(context, survey, { x: TILE_SIZE + 1, y: TILE_SIZE + 1 });
  return onCorner.sighting && !beside.sighting ? ['fractional-index'] : [];
}

/** Clicks along the diagonal, on each side of a grid line, to find where the cells really part. */
async function boundarySymptoms(context: PlayContext, survey: Survey): Promise<string[]> {
  const isSeen = (index: number): boolean => survey.cards[index * (SIDE + 1)] !== undefined;
  const line = [2, 1, 3].find((index) => isSeen(index - 1) && isSeen(index)) ?? 2;
  const resultAt = async (offset: number): Promise<'right' | 'wrong' | 'nothing'> => {
    const pixel = line * TILE_SIZE + offset;
    const shown = await firstClick(context, survey, { x: pixel, y: pixel });
    if (await picksItsCell(context, shown)) return 'right';
    return shown.sighting || faultOf(shown.recording) ? 'wrong' : 'nothing';
  };
  if ((await resultAt(-TILE_SIZE / 2 + 1)) !== 'right') {
    return (await resultAt(TILE_SIZE / 2)) === 'wrong' ? ['rounds-to-nearest'] : [];
  }
  const results: string[] = [];
  for (const offset of [-2, -1, 0, 1]) results.push(await resultAt(offset));
  const failures = results.filter((result) => result !== 'right');
  if (failures.length > 1 && !failures.includes('wrong')) return [DEAD_MARGIN];
  return failures.length > 0 && results[0] === 'right' && results[3] === 'right'
    ? ['boundary-off-by-one']
    : [];
}
