import { PASSED } from '../../../checks/outcome';
import { definePlay } from '../../../checks/play';
import { closed } from '../../../support/schema';
import { onDeal } from '../board/deal';
import { cellAt, nameOf } from '../cells';
import { failedAt } from '../failure';
import { clickSymptoms } from '../screen/click-symptoms';
import { firstClick, picksItsCell } from '../screen/first-click';
import { Points, pointsOr, randomPoint, simplerPoints } from '../screen/points';

// Generated clicks keep clear of the grid lines, which have cases of their own.
const INSET = 10;

/** Passes when each click shows a card in the cell that was clicked. */
export const click = definePlay({
  input: closed({ points: Points }),
  judge: ({ points }, context) =>
    onDeal(context, async ({ survey }) => {
      for (const point of pointsOr(points)) {
        const shown = await firstClick(context, survey, point);
        if (await picksItsCell(context, shown)) continue;
        return failedAt(shown, {
          expected: `a shape in ${nameOf(cellAt(point))}`,
          observed: shown.sighting ? `a shape in ${nameOf(shown.sighting.cell)}` : 'no new shape',
          symptoms: await clickSymptoms(context, survey),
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
