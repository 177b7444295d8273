import type { Memo, PlayContext } from '../../../judge/play';
import { parseMoves } from './moves';
import { playGame, type PlayedGame, type Table } from './table';

/** Nothing but misses. Every card is turned, and every value opens a turn other than the first. */
export const TOUR = parseMoves('a1 c2 b1 d2 c1 e2 d1 f2 e1 g2 f1 h2 g1 a2 h1 b2 a1');

/** The same, with each value following another than it does there. */
export const OTHER_TOUR = parseMoves('a1 d2 b1 e2 c1 f2 d1 g2 e1 h2 f1 a2 g1 b2 h1 c2 a1');

const TOURS: Memo<PlayedGame> = new WeakMap();

export function tourOf(context: PlayContext, table: Table): Promise<PlayedGame> {
  return context.remember(TOURS, table.survey.seed, () => playGame(context, table, TOUR));
}
