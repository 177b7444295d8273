import type { Picture } from '../../../model/evidence';
import { SeededRandom } from '../../../support/random';
import { TARGET } from './numbers';
import { groupings, sequences } from './shapes';
import { dropsFraction, OPERATORS, rewritten, valueOf, type Tree } from './tree';

const SUITS = 4;
const VALUES = 13;
// A shape that wins on fewer deals than this is one that players seldom need.
const MAX_DEALS = 300;

/** What a case keeps when it fails on an input that no hand of cards can reach. */
export const BEYOND_PLAY_CREDIT = 0.625;

/** Two answers with one shape: one that wins, and one that does not because a card differs. */
export interface Round {
  winner: Tree;
  loser: Tree;
}

export function isHand(values: readonly number[]): boolean {
  return values.length > 0 && values.length <= SUITS && values.every((n) => n >= 1 && n <= VALUES);
}

/** A hand that holds the numbers in the text, one from each suit, if there is such a hand. */
export function cardsIn(infix: string): { picture?: Picture } {
  const values = (infix.match(/\d+/g) ?? []).map(Number);
  return isHand(values)
    ? { picture: { kind: 'cards', cards: values.map((n, suit) => suit * VALUES + n) } }
    : {};
}

/**
 * Winning answers as players type them, spread over the shapes that often win: brackets only for grouping, and divisions that come
 * out even. It is the same on every seed, so that one fault always costs the same.
 */
export function realRounds(count: number): Round[] {
  const random = new SeededRandom('real play');
  const shapes = sequences(OPERATORS, SUITS - 1).flatMap(groupings);
  const rounds: Round[] = [];
  while (rounds.length < count) {
    const winner = winnerOf(random.pick(shapes), random);
    if (winner === undefined) continue;
    const loser = withOtherCard(winner, random.integer(0, SUITS - 1));
    if (![TARGET, NaN].includes(valueOf(loser))) rounds.push({ winner, loser });
  }
  return rounds;
}

function winnerOf(shape: Tree, random: SeededRandom): Tree | undefined {
  for (let deals = 0; deals < MAX_DEALS; deals++) {
    const tree = rewritten(shape, () => random.integer(1, VALUES));
    if (valueOf(tree) === TARGET && !dropsFraction(tree)) return tree;
  }
  return undefined;
}

function withOtherCard(tree: Tree, position: number): Tree {
  let index = 0;
  return rewritten(tree, (value) => (index++ === position ? (value % VALUES) + 1 : value));
}
