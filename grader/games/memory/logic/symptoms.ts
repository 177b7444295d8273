import type { PlayContext } from '../../../judge/play';
import { at, transposed } from '../cells';
import { faceShare } from '../screen/card-state';
import { faultOf } from '../screen/recording';
import { parseMoves } from './moves';
import { CLICKS_SHOWN, firstBreach } from './rules';
import { playGame, type Move, type PlayedGame, type Table } from './table';
import { tourOf } from './tour';

/** A game that hides a miss only when the next turn ends shows its first card for this many clicks. */
export const LATE_CLICKS_SHOWN = CLICKS_SHOWN + 1;

// Enough turns to tell a habit from a coincidence.
const MIN_MOVES_SEEN = 4;

/** What becomes of misses, judged from one long game so that it does not depend on the game that failed. */
export async function missSymptoms(context: PlayContext, table: Table): Promise<string[]> {
  const tour = await tourOf(context, table);
  const breach = firstBreach(tour, 'misses-hide');
  if (breach === undefined || faultOf(tour.recording) !== undefined) return [];
  if (breach.kind === 'not-shown') {
    if (!neverShowsAgain(tour, breach.move)) return [];
    return [breach.move === 2 ? 'stuck-after-miss' : 'ends-early'];
  }
  if (firstBreach(tour, 'misses-hide', LATE_CLICKS_SHOWN) === undefined) return ['miss-hidden-late'];

  // The tour ends on its first card, so the picture before that is the one to look at.
  const moves = tour.moves.slice(0, -1);
  const picture = moves.at(-1)?.reaction.settled;
  if (picture === undefined) return [];
  const old = [...moves.slice(0, -LATE_CLICKS_SHOWN).entries()].flatMap(([index, { cell }]) => {
    const [state, card] = [table.stateOf(cell, picture), table.survey.cards[cell]];
    return state && card ? { index, cell, stays: state === 'face', share: faceShare(card, picture) } : [];
  });
  if (old.length < MIN_MOVES_SEEN) return [];
  if (old.every(({ share }) => share > 0 && share < 0.95)) return ['miss-partly-erased'];
  if (old.every(({ stays }) => stays)) return ['miss-stays'];
  if (old.every(({ stays, index }) => stays === (index % 2 === 0))) return ['first-of-miss-stays'];
  if (old.every(({ stays, index }) => stays === (index % 2 === 1))) return ['second-of-miss-stays'];
  return old.every(({ stays, index, cell }) => fitsMirroredErasing(moves, index, cell, stays))
    ? ['erases-transposed']
    : [];
}

/** What becomes of a match that is followed by two misses. */
export async function matchSymptoms(context: PlayContext, table: Table): Promise<string[]> {
  const game = await playGame(context, table, parseMoves('a1 a2 b1 c1 d1 b2 c2'));
  const breach = firstBreach(game, 'matches-stay');
  if (breach === undefined || faultOf(game.recording) !== undefined) return [];
  if (breach.kind === 'not-shown') return neverShowsAgain(game, breach.move) ? ['stuck-after-match'] : [];
  const last = at(game.moves, game.moves.length - 1).reaction.settled;
  const gone = game.moves.slice(0, 2).filter(({ cell }) => table.stateOf(cell, last) === 'down');
  const isBeforeAnyMiss = breach.move <= 2;
  if (gone.length === 0) return [];
  if (gone.length === 1) return isBeforeAnyMiss ? ['half-of-match-vanishes'] : [];
  return [isBeforeAnyMiss ? 'match-vanishes' : 'match-vanishes-later'];
}

function neverShowsAgain({ moves, table }: PlayedGame, from: number): boolean {
  return moves
    .slice(from)
    .filter(({ cell }) => !moves.slice(0, from).some((earlier) => earlier.cell === cell))
    .every(({ cell, reaction }) =>
      reaction.frames.every((picture) => table.stateOf(cell, picture) !== 'face'),
    );
}

/** With row and column swapped in the erasing, a card goes only when the card in its mirror cell should. */
function fitsMirroredErasing(moves: readonly Move[], index: number, cell: number, stays: boolean): boolean {
  const mirror = moves.findIndex((move) => move.cell === transposed(cell));
  if (mirror === index) return !stays;
  const isCloseCall = Math.abs(mirror - index) <= CLICKS_SHOWN || mirror >= moves.length - LATE_CLICKS_SHOWN;
  return isCloseCall || stays === mirror < index;
}
