import { PASSED } from '../../../judge/outcome';
import { definePlay } from '../../../judge/play';
import { closed } from '../../../support/schema';
import { onDeal } from '../board/deal';
import { at, nameOf } from '../cells';
import { failedAt } from '../failure';
import { showsCornerCard } from '../screen/opening';

/** Passes unless the game turns a card before anybody has clicked. */
export const faceDown = definePlay({
  input: closed({}),
  judge: (_, context) =>
    onDeal(context, ({ survey }) => {
      if (!showsCornerCard(survey.start) || showsCornerCard(survey.resting)) return PASSED;
      const scene = { survey, recording: at(survey.recordings, 0), clicks: [] };
      return failedAt(scene, { expected: 'sixteen cards face down', observed: `a shape in ${nameOf(0)}` });
    }),
});
