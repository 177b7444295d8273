import { PASSED, wrong, type Failed } from '../../../judge/outcome';
import { definePlay } from '../../../judge/play';
import { closed } from '../../../support/schema';
import { onDeal } from '../board/deal';
import { cellAt, nameOf } from '../cells';
import { failedAt, NEW_GAME } from '../failure';
import { clickSymptoms, DEAD_MARGIN, OTHER_CELLS } from '../screen/click-symptoms';
import { firstClick, picksItsCell } from '../screen/first-click';
import { isOnEdge, Points, pointsOr, randomPoint, simplerPoints } from '../screen/points';
import type { Grid } from '../screen/view';

// Generated clicks keep clear of the grid lines, which have cases of their own.
const INSET = 10;

/** Passes when each click shows a card in the cell that was clicked. */
export const click = definePlay({
  input: closed({ points: Points }),
  judge: ({ points }, context) =>
    onDeal(context, async ({ survey }) => {
      if (survey.view.grid) return otherGrid(survey.view.grid);
      for (const point of pointsOr(points)) {
        const shown = await firstClick(context, survey, point);
        if (await picksItsCell(context, shown)) continue;
        const symptoms = await clickSymptoms(context, survey);
        // However wide the gaps between the cards are, they cost only the cases about edges.
        if (symptoms.includes(DEAD_MARGIN) && !shown.sighting && !isOnEdge(point)) continue;
        return failedAt(shown, {
          expected: `a shape in ${nameOf(cellAt(point))}`,
          observed: shown.sighting ? `a shape in ${nameOf(shown.sighting.cell)}` : 'no new shape',
          symptoms,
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

/** The other plays follow the game to its own cells, so they cost only here. */
function otherGrid({ x, y }: Grid): Failed {
  return wrong(
    {
      steps: [NEW_GAME, 'Click along a row and down a column, and note where each card begins'],
      expected: 'cells of 100 by 100 pixels, starting at (0, 0)',
      observed: `cells of ${x.size} by ${y.size} pixels, starting at (${x.start}, ${y.start})`,
    },
    { symptoms: [OTHER_CELLS] },
  );
}
