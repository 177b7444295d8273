export interface Card {
  /** From 1 for the ace to 13 for the king. */
  value: number;
  rank: string;
  suit: string;
  symbol: string;
}

const SUITS = ['spades', 'hearts', 'diamonds', 'clubs'];
const SYMBOLS = '♠♥♦♣';
const LETTERS: Record<number, string> = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };

export function cardOf(number: number): Card {
  const [suit, value] = [Math.floor((number - 1) / 13), ((number - 1) % 13) + 1];
  return {
    value,
    rank: LETTERS[value] ?? String(value),
    suit: SUITS[suit] ?? '',
    symbol: SYMBOLS.charAt(suit),
  };
}
