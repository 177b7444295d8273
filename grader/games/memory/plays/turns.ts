import { PASSED, skipped } from '../../../judge/outcome';
import { definePlay } from '../../../judge/play';
import { closed } from '../../../support/schema';
import { onDeal } from '../board/deal';
import { at } from '../cells';
import { failedAt } from '../failure';
import { parseMoves } from '../logic/moves';
import { missSymptoms } from '../logic/symptoms';
import { playGame, tableOf, type PlayedGame } from '../logic/table';
import { STOPS_TOO_SOON, TOO_FEW_CARDS } from './game';

const MISS_MATCH_MISS = parseMoves('a1 b1 c1 c2 d1 a2 b2');
const RECENT_CARDS = 3;
const MIN_MOVES = 5;

/**
 * Passes when what a click does depends on the turn. A display that keeps every card would otherwise earn the
 * points for matches, and one that keeps only the last card those for misses, with no game logic at all.
 */
export const turns = definePlay({
  input: closed({}),
  judge: (_, context) =>
    onDeal(context, async (deal) => {
      const table = await tableOf(context, deal);
      const played = await playGame(context, table, MISS_MATCH_MISS);
      if (played.planned < MIN_MOVES) return skipped(TOO_FEW_CARDS);
      // This play serves both rules, and the games of one of them pay for a stop.
      if (played.moves.length < played.planned) return skipped(STOPS_TOO_SOON);

      const habits = new Set(
        played.moves.map((_, move) => recentCardsAfter(played, move)).slice(RECENT_CARDS - 1),
      );
      if (habits.size > 1) return PASSED;
      const keepsAll = habits.has('up up up');
      return failedAt(played.sceneAt(MIN_MOVES - 1), {
        expected: 'the two cards that differ to be hidden, and the pair to stay',
        observed: `every card ${keepsAll ? 'still showing' : 'hidden again'}, whether or not it found its partner`,
        symptoms: keepsAll ? await missSymptoms(context, table) : ['no-card-kept'],
      });
    }),
});

function recentCardsAfter({ moves, table }: PlayedGame, move: number): string {
  const { settled } = at(moves, move).reaction;
  return moves
    .slice(Math.max(0, move + 1 - RECENT_CARDS), move + 1)
    .map(({ cell }) => (table.stateOf(cell, settled) === 'down' ? 'down' : 'up'))
    .join(' ');
}
