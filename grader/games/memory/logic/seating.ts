import type { Deal } from '../board/deal';
import { groupsOf } from '../layout';
import { isInvisible } from '../screen/blank-pair';
import type { Card } from '../screen/survey';
import { pairOf } from './moves';

/** For each value, the one or two cells that play it. */
export type Seating = readonly (readonly number[])[];

/**
 * Gives the letters of a written game to a deal's pairs. A faulty board or click leaves some cards unusable, and
 * games then use the rest, so that the one fault costs once. Cards that can be seen come first.
 */
export function seatingOf({ survey, values }: Deal, canBeSeen: (card: Card) => boolean): Seating {
  const isUsable = (cell: number): boolean => {
    const card = survey.cards[cell];
    if (card === undefined) return isInvisible(cell, survey);
    return survey.cards.findIndex((other) => other?.cell === card.cell) === cell;
  };
  const rank = (cells: readonly number[]): number => {
    const card = survey.cards[cells[0] ?? -1];
    return (cells.length < 2 ? 2 : 0) + (card && canBeSeen(card) ? 0 : 1);
  };
  return [...groupsOf(values).values()]
    .map((cells) => cells.filter(isUsable).slice(0, 2))
    .filter(({ length }) => length > 0)
    .sort((a, b) => rank(a) - rank(b));
}

/** The cells to click, up to the first card that the deal lacks. */
export function cellsFor(moves: readonly string[], seating: Seating): number[] {
  const seat = (order: readonly number[]): number[] => {
    const cells = moves.map((card) => seating[order.indexOf(pairOf(card))]?.[card.endsWith('1') ? 0 : 1]);
    const lacking = cells.indexOf(undefined);
    return cells.slice(0, lacking < 0 ? undefined : lacking).filter((cell) => cell !== undefined);
  };
  const asWritten = seat(seating.map((_, index) => index));
  if (asWritten.length === moves.length) return asWritten;
  // Whole pairs are scarce, so they go to the letters that need both cards.
  const needsBoth = moves.filter((card) => card.endsWith('2'));
  const reseated = seat([...new Set([...needsBoth, ...moves].map(pairOf))]);
  return reseated.length > asWritten.length ? reseated : asWritten;
}
