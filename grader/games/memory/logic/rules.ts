import { at, CELLS } from '../cells';
import { foundBy } from './moves';
import type { PlayedGame } from './table';

/** Each game is judged by one rule, so that a fault in the other costs nothing here. */
export const RULES = ['misses-hide', 'matches-stay'] as const;
export type Rule = (typeof RULES)[number];

export interface Breach {
  /** The index of the move after which the picture is wrong. */
  move: number;
  cell: number;
  kind: 'still-showing' | 'never-clicked' | 'vanished' | 'not-shown';
}

/**
 * A card that has found no partner may show for this many clicks, counting its own. Two is what every accepted
 * way of hiding needs: at the second click, at the next, by a timer, or card by card.
 */
export const CLICKS_SHOWN = 2;

/** The first picture that no accepted game would show. */
export function firstBreach(game: PlayedGame, rule: Rule, clicksShown = CLICKS_SHOWN): Breach | undefined {
  for (const index of game.moves.keys()) {
    // Earlier misses may have left a card, or the whole game, deaf to clicks, and that fault has its own rule.
    if (rule === 'matches-stay' && (clicksShowingCard(game, index) || isOverAfterMisses(game, index))) break;
    const breach = breachAt(game, rule, index, clicksShown);
    if (breach !== undefined) return { move: index, ...breach };
  }
  return undefined;
}

/** Whether the move finds the last pair, after which a game may show what it likes, or end. */
export function wins(cards: readonly string[]): boolean {
  return foundBy(cards).length === CELLS.length;
}

function clicksShowingCard({ moves, table }: PlayedGame, index: number): boolean {
  const { cell } = at(moves, index);
  const wasClicked = moves.slice(0, index).some((move) => move.cell === cell);
  return wasClicked && table.stateOf(cell, at(moves, index - 1).reaction.settled) === 'face';
}

/** Whether a game that got over its first miss turns no card after a later one. */
function isOverAfterMisses({ moves, table }: PlayedGame, index: number): boolean {
  const cards = moves.slice(0, index).map(({ card }) => card);
  const found = foundBy(cards);
  const misses = (index - found.length) / 2;
  if (index % 2 === 1 || misses < 2 || found.includes(at(cards, index - 1))) return false;
  const { cell, reaction } = at(moves, index);
  return reaction.frames.every((picture) => table.stateOf(cell, picture) === 'down');
}

function breachAt(
  { moves, table }: PlayedGame,
  rule: Rule,
  index: number,
  clicksShown: number,
): Omit<Breach, 'move'> | undefined {
  const played = moves.slice(0, index + 1);
  const cards = played.map(({ card }) => card);
  if (wins(cards)) return undefined;
  const { cell, reaction } = at(moves, index);
  const foundCards = foundBy(cards);
  const found = played.filter(({ card }) => foundCards.includes(card)).map((move) => move.cell);

  // The second card of a miss may be gone before anyone sees it, but the first card of a turn must show.
  if (index > 0 && index % 2 === 0) {
    const followsMatch = foundCards.includes(at(cards, index - 1));
    const neverShows = reaction.frames.every((picture) => table.stateOf(cell, picture) === 'down');
    if (neverShows && followsMatch === (rule === 'matches-stay')) return { cell, kind: 'not-shown' };
  }
  if (rule === 'matches-stay') {
    const gone = found.find((each) => table.stateOf(each, reaction.settled) === 'down');
    return gone === undefined ? undefined : { cell: gone, kind: 'vanished' };
  }
  const allowed = [...found, ...played.slice(-clicksShown).map((move) => move.cell)];
  const showing = table.seating
    .flat()
    .find((each) => !allowed.includes(each) && table.stateOf(each, reaction.settled) === 'face');
  if (showing === undefined) return undefined;
  return {
    cell: showing,
    kind: played.some((move) => move.cell === showing) ? 'still-showing' : 'never-clicked',
  };
}
