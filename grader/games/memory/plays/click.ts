import { PASSED } from '../../../checks/outcome';
import { definePlay, type PlayContext } from '../../../checks/play';
import { TILE_SIZE } from '../../../runtimes/protocol';
import { closed } from '../../../support/schema';
import { onDeal } from '../board/deal';
import { cellAt, CELLS, columnOf, nameOf, PAIRS, rowOf, transposed } from '../cells';
import { failedAt } from '../failure';
import { isEightPairs } from '../layout';
import {
  firstClick,
  followsMouse,
  isInvisible,
  Points,
  pointsOr,
  randomPoint,
  simplerPoints,
  type FirstClick,
} from '../screen/first-click';
import { lookOf } from '../screen/looks';
import type { Survey } from '../screen/survey';

// Generated clicks keep clear of the grid lines, which have cases of their own.
const INSET = 10;

/** Passes when each click shows a card in the cell that was clicked. */
export const click = definePlay({
  input: closed({ points: Points }),
  judge: ({ points }, context) =>
    onDeal(context, async ({ survey }) => {
      for (const point of pointsOr(points)) {
        const shown = await firstClick(context, survey, point);
        if (await isRight(context, shown)) continue;
        return failedAt(shown, {
          expected: `a shape in ${nameOf(cellAt(point))}`,
          observed: shown.sighting ? `a shape in ${nameOf(shown.sighting.cell)}` : 'no new shape',
          symptoms: await symptomsOf(context, survey),
        });
      }
      return PASSED;
    }),
  generator: {
    options: closed({}),
    generate: (_, count, random) =>
      Array.from({ length: count }, () => ({ points: [randomPoint(random, INSET)] })),
  },
  shrink: ({ points = [] }) => points.flatMap(simplerPoints).map((point) => ({ points: [point] })),
});

async function isRight(context: PlayContext, shown: FirstClick): Promise<boolean> {
  const { point, sighting, survey, recording } = shown;
  const cell = cellAt(point);
  if (sighting?.cell === cell) return true;
  if (recording.stopped !== undefined) return false;
  if (sighting === undefined && isInvisible(cell, survey)) return true;
  // A shape drawn from the pointer outwards can miss its cell altogether, which is the placement check's matter.
  if (survey.cards[cell]?.cell !== cell || !(await followsMouse(context, survey))) return false;
  return sighting === undefined || lookOf(sighting.changes, survey.frame)?.label === survey.labels[cell];
}

async function symptomsOf(context: PlayContext, survey: Survey): Promise<string[]> {
  const shown = CELLS.flatMap((cell) => {
    const card = survey.cards[cell];
    return card ? { clicked: cell, drawn: card.cell } : [];
  });
  const all = (test: (clicked: number, drawn: number) => boolean): boolean =>
    shown.every(({ clicked, drawn }) => test(clicked, drawn));
  if (shown.length === 0 && writesCards(survey)) return ['text-only'];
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

/** Whether what a first click writes on the window goes in pairs, as the values of cards do. */
function writesCards({ recordings }: Survey): boolean {
  return isEightPairs(recordings.map(({ reactions }) => String(reactions.at(-1)?.texts)));
}

/** Clicks along the diagonal, on each side of the middle grid line, to find where the cells really part. */
async function boundarySymptoms(context: PlayContext, survey: Survey): Promise<string[]> {
  const isWrongAt = async (offset: number): Promise<boolean> => {
    const pixel = 2 * TILE_SIZE + offset;
    return !(await isRight(context, await firstClick(context, survey, { x: pixel, y: pixel })));
  };
  if (await isWrongAt(-TILE_SIZE / 2 + 1))
    return (await isWrongAt(TILE_SIZE / 2)) ? ['rounds-to-nearest'] : [];
  if ((await isWrongAt(-INSET)) || (await isWrongAt(INSET))) return [];
  return (await isWrongAt(-1)) || (await isWrongAt(0)) ? ['boundary-off-by-one'] : [];
}
