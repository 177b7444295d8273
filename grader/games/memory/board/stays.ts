import type { PlayContext } from '../../../judge/play';
import { CELLS, middleOf } from '../cells';
import { showsFace } from '../screen/card-state';
import { record } from '../screen/recording';
import type { Survey } from '../screen/survey';

// After this many further clicks, even the slowest game has hidden a miss.
const LATER_CLICKS = 3;

/** Whether the game itself treats two cells as a pair, for when their colours cannot tell. */
export async function stays(
  context: PlayContext,
  survey: Survey,
  first: number,
  second: number,
): Promise<boolean> {
  const later = CELLS.filter((cell) => cell !== first && cell !== second).slice(0, LATER_CLICKS);
  const clicks = [...survey.opening, ...[first, second, ...later].map(middleOf)];
  const last = (await record(context, survey, clicks)).reactions.at(-1);
  const card = survey.cards[first];
  return last !== undefined && card !== undefined && showsFace(card, last.settled);
}
