import { faulted, PASSED } from '../../../judge/outcome';
import { definePlay } from '../../../judge/play';
import { closed } from '../../../support/schema';
import { onDeal } from '../board/deal';
import { stepsOf } from '../failure';
import { tableOf } from '../logic/table';
import { tourOf } from '../logic/tour';

/** Passes when no click of a long game throws. An exception that does harm costs points where the harm shows. */
export const noException = definePlay({
  input: closed({}),
  judge: (_, context) =>
    onDeal(context, async (deal) => {
      const { recording } = await tourOf(context, await tableOf(context, deal));
      const { start, reactions } = recording;
      const clicks = start?.exception ? 0 : reactions.findIndex(({ exception }) => exception) + 1;
      const fault = start?.exception ?? reactions[clicks - 1]?.exception;
      if (fault === undefined) return PASSED;
      const made = reactions.slice(0, clicks).map(({ click }) => click);
      return faulted(fault, { steps: stepsOf(made, deal.survey), expected: 'no exception' });
    }),
});
