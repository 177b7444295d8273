import { Type, type Static } from '@sinclair/typebox';
import { PASSED, skipped, type Outcome } from '../../../judge/outcome';
import { definePlay, type PlayContext } from '../../../judge/play';
import { closed } from '../../../support/schema';
import { onDeal } from '../board/deal';
import { cardName, failedAt } from '../failure';
import { Moves, parseMoves } from '../logic/moves';
import { playGame, tableOf, type Table } from '../logic/table';
import { stoppedIn, TOO_FEW_CARDS } from './game';

const Input = closed({
  games: Type.Array(Moves, { minItems: 1, description: 'One of them must end in the right picture.' }),
  hurryAfter: Type.Optional(Type.Integer({ minimum: 1, description: 'There is no wait after this click.' })),
  up: Type.Optional(Moves),
  down: Type.Optional(Moves),
});
type Input = Static<typeof Input>;

/** Makes moves that scored games avoid, and looks only at which cards are up and down in the end. */
export const excused = definePlay({
  input: Input,
  judge: (input, context) =>
    onDeal(context, async (deal) => {
      const table = await tableOf(context, deal);
      const outcomes: Outcome[] = [];
      for (const moves of input.games) {
        const outcome = await judgeEnding(context, table, parseMoves(moves), input);
        if (outcome.kind !== 'failed') return outcome;
        outcomes.push(outcome);
      }
      return outcomes[0] ?? PASSED;
    }),
});

async function judgeEnding(
  context: PlayContext,
  table: Table,
  written: string[],
  input: Input,
): Promise<Outcome> {
  const played = await playGame(context, table, written, input.hurryAfter && input.hurryAfter - 1);
  if (played.planned < written.length) return skipped(TOO_FEW_CARDS);
  const last = played.moves[written.length - 1];
  if (last === undefined) return stoppedIn(played);

  for (const { card, cell } of played.moves) {
    const state = table.stateOf(cell, last.reaction.settled);
    const wronglyDown = state === 'down' && input.up?.includes(card);
    const wronglyUp = state === 'face' && input.down?.includes(card);
    if (!wronglyDown && !wronglyUp) continue;
    return failedAt(played.sceneAt(written.length - 1), {
      expected: `${cardName(cell, table.survey)} ${wronglyUp ? 'to be hidden again' : 'to stay'}`,
      observed: wronglyUp ? 'a card that is still showing' : 'a card that is face down',
    });
  }
  return PASSED;
}
