import type { Memo, PlayContext } from '../../../judge/play';
import { foundBy } from './moves';
import type { Rule } from './rules';
import { playGame, type Table } from './table';
import { TOUR } from './tour';

/** As long as the longest scored game of misses. */
const ONLY_MISSES = [...TOUR, 'c2'];
const STOPS: Memo<boolean> = new WeakMap();

/**
 * The one rule that pays when the program ends or hangs in a game, so that this costs once: the rule for misses if
 * misses alone bring it about, and otherwise the rule for matches. The last of the moves is the one that stopped it.
 */
export async function ruleBrokenByStop(
  context: PlayContext,
  table: Table,
  moves: readonly string[],
): Promise<Rule> {
  if (foundBy(moves).length === 0) return 'misses-hide';
  const missesStopIt = await context.remember(STOPS, table.survey.seed, async () => {
    const { recording } = await playGame(context, table, ONLY_MISSES);
    return recording.stopped !== undefined;
  });
  return missesStopIt ? 'misses-hide' : 'matches-stay';
}
