import { PASSED, skipped } from '../../../judge/outcome';
import { definePlay, type PlayContext } from '../../../judge/play';
import { closed } from '../../../support/schema';
import { listed } from '../../../support/words';
import { onDeal } from '../board/deal';
import { columnOf, middleOf, nameOf, rowOf, SIDE } from '../cells';
import { failedAt } from '../failure';
import { firstClick, followsMouse } from '../screen/first-click';
import { Points, pointsOr } from '../screen/points';
import { shownCards, type Survey } from '../screen/survey';

export const NOTHING_SHOWN = 'No click shows a card yet.';

/** Passes when each click draws within one cell. Whether that is the right cell is the click play's matter. */
export const placement = definePlay({
  input: closed({ points: Points }),
  judge: ({ points }, context) =>
    onDeal(context, async ({ survey }) => {
      const cells = new Set(shownCards(survey).map(({ cell }) => cell));
      if (cells.size === 0) return skipped(NOTHING_SHOWN);
      const last = survey.cards.findLastIndex((card) => card !== undefined);
      if (survey.isTextOnly) {
        return failedAt(await firstClick(context, survey, middleOf(last)), {
          expected: "a shape in the card's colour",
          observed: 'a card that only its text tells from the others',
          symptoms: ['text-only'],
        });
      }

      for (const point of pointsOr(points)) {
        const shown = await firstClick(context, survey, point);
        if (shown.touched.length <= 1) continue;
        return failedAt(shown, {
          expected: 'a shape that stays inside one cell',
          observed: `drawing in ${describeCells(shown.touched)}`,
          symptoms: await symptomsOf(context, survey, shown.touched),
        });
      }
      if (cells.size >= SIDE) return PASSED;
      return failedAt(await firstClick(context, survey, middleOf(last)), {
        expected: 'each card in a cell of its own',
        observed: `shapes only ever in ${listed([...cells].map(nameOf))}`,
      });
    }),
});

async function symptomsOf(
  context: PlayContext,
  survey: Survey,
  touched: readonly number[],
): Promise<string[]> {
  if (await followsMouse(context, survey)) return ['shape-follows-mouse'];
  // One misplaced shape reaches no further than the cells around its own.
  const isNear = (a: number, b: number): boolean =>
    Math.abs(rowOf(a) - rowOf(b)) <= 1 && Math.abs(columnOf(a) - columnOf(b)) <= 1;
  return touched.some((own) => touched.every((other) => isNear(own, other))) ? ['shape-spills'] : [];
}

function describeCells(cells: readonly number[]): string {
  const count = `${cells.length} cells`;
  return cells.length > SIDE ? count : `${count}: ${cells.map(nameOf).join('; ')}`;
}
