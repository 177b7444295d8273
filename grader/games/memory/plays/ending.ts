import { PASSED, skipped } from '../../../judge/outcome';
import { definePlay } from '../../../judge/play';
import { closed } from '../../../support/schema';
import { onDeal } from '../board/deal';
import { at, CELLS } from '../cells';
import { failedAt } from '../failure';
import { PERFECT_GAME } from '../logic/moves';
import { playGame, tableOf, type PlayedGame } from '../logic/table';
import { sameTile } from '../screen/changes';
import { TOO_FEW_CARDS } from './game';

/** Passes when the last pair brings something that the others did not: new words, a new picture or an exit. */
export const ending = definePlay({
  input: closed({}),
  judge: (_, context) =>
    onDeal(context, async (deal) => {
      const table = await tableOf(context, deal);
      const almost = await playGame(context, table, PERFECT_GAME.slice(0, -1));
      const whole = await playGame(context, table, PERFECT_GAME);
      if (whole.planned < PERFECT_GAME.length) return skipped(TOO_FEW_CARDS);
      if (noticesEnd(whole, almost)) return PASSED;
      return failedAt(whole.sceneAt(PERFECT_GAME.length - 1), {
        expected: 'a message, or some other sign that the game is won',
        observed: 'nothing but the last card',
      });
    }),
});

function noticesEnd(whole: PlayedGame, almost: PlayedGame): boolean {
  const last = whole.moves[PERFECT_GAME.length - 1];
  if (last === undefined) return whole.recording.stopped?.verdict === 'early-exit';

  const before = at(whole.moves, PERFECT_GAME.length - 2);
  const lastPair = [before, last].map(({ cell }) => whole.table.survey.cards[cell]?.cell ?? cell);
  const redrawn = last.reaction.frames.flatMap((picture) =>
    CELLS.filter((cell) => !sameTile(at(before.reaction.settled, cell), at(picture, cell))),
  );
  const known = wordsIn(almost);
  return (
    redrawn.some((cell) => !lastPair.includes(cell)) || [...wordsIn(whole)].some((word) => !known.has(word))
  );
}

/** Leaves out numbers, since a count of pairs changes at every match. */
function wordsIn({ recording }: PlayedGame): Set<string> {
  const texts = [recording.output, ...recording.reactions.flatMap((reaction) => reaction.texts)];
  return new Set(texts.join(' ').match(/\p{L}+/gu));
}
