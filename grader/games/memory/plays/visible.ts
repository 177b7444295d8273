import { PASSED } from '../../../judge/outcome';
import { definePlay } from '../../../judge/play';
import { closed } from '../../../support/schema';
import { onDeal } from '../board/deal';
import { CELLS, middleOf, nameOf } from '../cells';
import { failedAt } from '../failure';
import { isInvisible } from '../screen/blank-pair';
import { firstClick } from '../screen/first-click';

/** Passes when every card can be seen. A card in the background's colour can still be played, so this only advises. */
export const visible = definePlay({
  input: closed({}),
  judge: (_, context) =>
    onDeal(context, async ({ survey }) => {
      const cell = CELLS.find((each) => isInvisible(each, survey));
      if (cell === undefined) return PASSED;
      return failedAt(await firstClick(context, survey, middleOf(cell)), {
        expected: `a shape in ${nameOf(cell)}`,
        observed: 'nothing that differs from the background, for both cards of this pair',
      });
    }),
});
