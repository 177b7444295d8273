import { Type } from '@sinclair/typebox';
import { PASSED, skipped, type Outcome } from '../../../judge/outcome';
import { definePlay, type PlayContext } from '../../../judge/play';
import { closed, oneOf } from '../../../support/schema';
import { onDeal } from '../board/deal';
import { cardName, failedAt, type Complaint } from '../failure';
import { foundBy, isFair, Moves, parseMoves, randomMoves, shorterGames } from '../logic/moves';
import { CLICKS_SHOWN, firstBreach, RULES, wins, type Breach, type Rule } from '../logic/rules';
import { ruleBrokenByStop } from '../logic/stops';
import { LATE_CLICKS_SHOWN, matchSymptoms, missSymptoms } from '../logic/symptoms';
import { playGame, tableOf, type PlayedGame, type Table } from '../logic/table';

export const TOO_FEW_CARDS = 'Too few cards can be clicked and seen for a game to be played.';
export const STOPS_TOO_SOON = 'The program stops before a game can show this.';

// A game that hides each miss a click late is still playable.
const LATE_CREDIT = 2 / 3;

/** Plays the moves, and passes when every picture on the way obeys the rule. */
export const game = definePlay({
  input: closed({ rule: oneOf(RULES), moves: Moves }),
  judge: ({ rule, moves }, context) =>
    onDeal(context, async (deal) => {
      const written = parseMoves(moves);
      if (!isFair(written)) return skipped(`Correct games disagree about the moves "${moves}".`);
      return judgeGame(context, await tableOf(context, deal), rule, written);
    }),
  generator: {
    options: closed({ rule: oneOf(RULES), turns: Type.Integer({ minimum: 2, maximum: 100 }) }),
    generate: ({ rule, turns }, count, random) =>
      Array.from({ length: count }, () => ({ rule, moves: randomMoves(random, turns).join(' ') })),
  },
  shrink: (input) =>
    shorterGames(parseMoves(input.moves)).map((moves) => ({ ...input, moves: moves.join(' ') })),
});

async function judgeGame(
  context: PlayContext,
  table: Table,
  rule: Rule,
  written: string[],
): Promise<Outcome> {
  const played = await playGame(context, table, written);
  const breach = firstBreach(played, rule);
  if (breach !== undefined) {
    const symptoms = await (rule === 'misses-hide' ? missSymptoms : matchSymptoms)(context, table);
    const isLate = symptoms.includes('miss-hidden-late') && !firstBreach(played, rule, LATE_CLICKS_SHOWN);
    const extras = { symptoms, ...(isLate && { credit: LATE_CREDIT }) };
    return failedAt(played.sceneAt(breach.move), { ...complaintAbout(breach, played), ...extras });
  }
  const made = played.moves.length;
  const tried = written.slice(0, made + 1);
  const hasStopped = made < played.planned && !wins(tried);
  if (hasStopped && (made === 0 || (await ruleBrokenByStop(context, table, tried)) === rule))
    return stoppedIn(played);
  const showsRule = rule === 'misses-hide' ? made > CLICKS_SHOWN : foundBy(written.slice(0, made)).length > 0;
  return showsRule ? PASSED : skipped(hasStopped ? STOPS_TOO_SOON : TOO_FEW_CARDS);
}

/** The failure of a game that ran into a limit or ended the program. */
export function stoppedIn(played: PlayedGame): Outcome {
  return failedAt(played.sceneAt(played.moves.length), {
    expected: 'a game that goes on',
    observed: 'no answer',
  });
}

function complaintAbout({ kind, cell }: Breach, { table }: PlayedGame): Complaint {
  const card = cardName(cell, table.survey);
  switch (kind) {
    case 'still-showing':
      return {
        expected: `${card} to be hidden again, as it found no partner`,
        observed: 'a card that is still showing',
      };
    case 'never-clicked':
      return {
        expected: `${card} to be face down, as it was never clicked`,
        observed: 'a card that is showing',
      };
    case 'vanished':
      return { expected: `${card} to stay, as its pair was found`, observed: 'a card that is face down' };
    case 'not-shown':
      return { expected: `${card} to show, as it starts a new turn`, observed: 'a card that is face down' };
  }
}
