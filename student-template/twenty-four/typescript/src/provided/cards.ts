// Provided and locked: the deck, and the rule that an expression uses each card once.

export const SUITS = ['spades', 'hearts', 'diamonds', 'clubs'] as const;
const NAMES: Record<number, string> = { 1: 'Ace', 11: 'Jack', 12: 'Queen', 13: 'King' };

export interface Card {
  /** 1 to 52: the spades, then the hearts, diamonds and clubs. */
  number: number;
  /** 1 to 13. */
  value: number;
  suit: (typeof SUITS)[number];
}

/** Four different cards from a full deck. */
export function deal(): Card[] {
  const numbers = new Set<number>();
  while (numbers.size < 4) numbers.add(1 + Math.floor(Math.random() * 52));
  return [...numbers].map((number) => ({
    number,
    value: ((number - 1) % 13) + 1,
    suit: SUITS[Math.floor((number - 1) / 13)],
  }));
}

/** What the corner of the card shows: A, 2 to 10, J, Q or K. */
export function cornerText(card: Card): string {
  return NAMES[card.value]?.charAt(0) ?? String(card.value);
}

/** Such as "Queen of hearts, value 12". */
export function describe(card: Card): string {
  return `${NAMES[card.value] ?? card.value} of ${card.suit}, value ${card.value}`;
}

/** Whether the text holds each card's value once, and nothing else but operators and brackets. */
export function usesEachCardOnce(text: string, hand: Card[]): boolean {
  if (!/^[-+*/()\d]*$/.test(text)) return false;
  const typed = (text.match(/\d+/g) ?? []).map(Number);
  return (
    typed.sort().join() ===
    hand
      .map((card) => card.value)
      .sort()
      .join()
  );
}
