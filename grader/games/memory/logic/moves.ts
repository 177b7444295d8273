import { Type } from '@sinclair/typebox';
import type { SeededRandom } from '../../../support/random';
import { at } from '../cells';

/**
 * A game is written as the cards to click, such as "a1 b1 c1 c2": the letter names a pair and the digit one of its
 * two cards. That is a miss and then a match on any board.
 */
export const Moves = Type.String({ pattern: '^[a-h][12]( [a-h][12])*$' });

const LETTERS = [...'abcdefgh'];
const CARDS = LETTERS.flatMap((letter) => [`${letter}1`, `${letter}2`]);

/** Eight matches in a row. */
export const PERFECT_GAME: readonly string[] = CARDS;

export function parseMoves(text: string): string[] {
  return text.split(' ');
}

export function pairOf(card: string): number {
  return LETTERS.indexOf(card.charAt(0));
}

export function partnerOf(card: string): string {
  return card.charAt(0) + (card.endsWith('1') ? '2' : '1');
}

/** The cards of the pairs that whole turns have found. */
export function foundBy(moves: readonly string[]): string[] {
  return moves.flatMap((card, index) =>
    index % 2 === 1 && moves[index - 1] === partnerOf(card) ? [partnerOf(card), card] : [],
  );
}

/**
 * The clicks that mean the same in every accepted game. They leave out found cards, the last two cards, which may
 * still be showing, and a turn that opens with the partner of the last card, which is a match to those games in
 * which the second card of a miss starts the next pair.
 */
export function fairMoves(moves: readonly string[]): string[] {
  const last = moves.at(-1);
  const opensTurn = moves.length % 2 === 0;
  const barred = [...foundBy(moves), ...moves.slice(-2), ...(opensTurn && last ? [partnerOf(last)] : [])];
  return CARDS.filter((card) => !barred.includes(card));
}

export function isFair(moves: readonly string[]): boolean {
  return moves.every((card, index) => fairMoves(moves.slice(0, index)).includes(card));
}

/** A fair game of up to `turns` turns, a third or so of them matches. */
export function randomMoves(random: SeededRandom, turns: number): string[] {
  const moves: string[] = [];
  while (moves.length < 2 * turns) {
    const choices = fairMoves(moves);
    if (choices.length === 0) break;
    const last = moves.at(-1);
    const partner = last !== undefined && moves.length % 2 === 1 ? partnerOf(last) : '';
    moves.push(choices.includes(partner) && random.chance(1 / 3) ? partner : random.pick(choices));
  }
  return moves;
}

/** Fair games with fewer clicks, shortest first. */
export function shorterGames(moves: readonly string[]): string[][] {
  const prefixes = moves.map((_, length) => moves.slice(0, length));
  const turnStarts = moves.flatMap((_, index) => (index % 2 === 0 ? index : []));
  const withoutTurns = turnStarts.flatMap((from) =>
    turnStarts.filter((to) => to > from).map((to) => [...moves.slice(0, from), ...moves.slice(to)]),
  );
  // Taking turns out can bring two clicks on one pair together, so the clicks that follow may need other cards.
  const mended = withoutTurns.map(mend);
  return [...prefixes, ...mended].filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
}

function mend(moves: readonly string[]): string[] {
  const mended: string[] = [];
  for (const card of moves) {
    const choices = fairMoves(mended);
    if (choices.length === 0) break;
    mended.push(choices.includes(card) ? card : at(choices, 0));
  }
  return mended;
}
