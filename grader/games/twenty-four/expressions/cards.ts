import type { Picture } from '../../../model/evidence';

const SUITS = 4;
const VALUES = 13;

/** A hand that holds the numbers in the text, one from each suit, if there is such a hand. */
export function cardsIn(infix: string): { picture?: Picture } {
  const values = (infix.match(/\d+/g) ?? []).map(Number);
  const isHand = values.length > 0 && values.length <= SUITS && values.every((n) => n >= 1 && n <= VALUES);
  return isHand ? { picture: { kind: 'cards', cards: values.map((n, suit) => suit * VALUES + n) } } : {};
}
