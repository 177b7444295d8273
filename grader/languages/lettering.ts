// The one font, which is the same on every machine: each character is a pattern of dots of its own, no larger than
// the real one. Java's window draws the same patterns.
import type { DrawnText } from './window';

/** A text as it was written on a window. */
export interface Writing extends DrawnText {
  /** How many pixels wide and high a dot is. */
  dot: number;
  /** How far each character is from the last. */
  advance: number;
  /** Unknown for ink that lets the background through. */
  rgb?: number;
}

export interface Dot {
  left: number;
  top: number;
  /** Where the other dot of its pair would have been. */
  gap: number;
  /** Only an emoji has a colour of its own. */
  rgb: number | undefined;
}

const PAIRS_ACROSS = 3;
const ROWS = 8;
const MAX_CHARACTERS = 200;
const MAX_WRITINGS = 500;
const BITS = 0xffffff;
const CHARACTER = /[^\u200d\p{Variation_Selector}]\ufe0f?/gu;
const EMOJI = /[\u{1f1e6}-\u{1faff}\p{Emoji_Presentation}]|\ufe0f/u;

/** The dots of each character. */
export function dotsOf({ text, x, y, dot, advance }: Writing): Dot[][] {
  return charactersOf(text).map((character, index) => {
    if (character.trim() === '') return [];
    const pattern = patternOf(character.codePointAt(0) ?? 0);
    const rgb = EMOJI.test(character) ? pattern : undefined;
    // Each bit picks one dot of two, so every character takes the same amount of ink.
    return Array.from({ length: PAIRS_ACROSS * ROWS }, (_, bit) => {
      const pair = x + index * advance + 2 * (bit % PAIRS_ACROSS) * dot;
      const second = (pattern >> bit) & 1;
      const top = y + (Math.floor(bit / PAIRS_ACROSS) - ROWS) * dot;
      return { left: pair + second * dot, gap: pair + (1 - second) * dot, top, rgb };
    });
  });
}

export function middleOf({ text, x, y, dot, advance }: Writing): { x: number; y: number } {
  return { x: x + (charactersOf(text).length * advance) / 2, y: y - (ROWS * dot) / 2 };
}

/** Adds one, and drops any that it repeats or continues, as "Score: 10" does "Score: 1". */
export function withWriting(writings: readonly Writing[], added: Writing): readonly Writing[] {
  if (added.text.trim() === '') return writings;
  const others = writings.filter(
    ({ text, x, y }) => x !== added.x || y !== added.y || !added.text.startsWith(text),
  );
  return [...others.slice(1 - MAX_WRITINGS), { ...added, text: added.text.slice(0, MAX_CHARACTERS) }];
}

/**
 * Whether the pixels still show it. A rule along it leaves it legible, and so does a text on top of it.
 * `colourAt` is undefined outside the window.
 */
export function isLegible(writing: Writing, colourAt: (x: number, y: number) => number | undefined): boolean {
  const characters = dotsOf(writing)
    .map((dots) => dots.filter(({ left, top }) => colourAt(left, top) !== undefined))
    .filter((dots) => dots.length > 0);
  const isThere = (dots: Dot[]): boolean => {
    const ink = dots[0] && (dots[0].rgb ?? writing.rgb ?? colourAt(dots[0].left, dots[0].top));
    const pairs = dots.map(({ left, gap, top }) => ({
      atDot: colourAt(left, top) === ink,
      atGap: colourAt(gap, top) === ink,
    }));
    const inked = pairs.filter(({ atDot }) => atDot);
    const standsOut = inked.some(({ atGap }) => !atGap);
    const isAnother = pairs.some(({ atDot, atGap }) => atGap && !atDot);
    return inked.length > dots.length / 2 && standsOut && !isAnother;
  };
  return characters.length > 0 && characters.every(isThere);
}

function charactersOf(text: string): string[] {
  return text.slice(0, MAX_CHARACTERS).match(CHARACTER) ?? [];
}

/** Every step can be undone, so no two characters share a pattern. */
function patternOf(codePoint: number): number {
  let bits = codePoint;
  for (let round = 0; round < 3; round++) {
    bits = Math.imul(bits, 0x9e3779) & BITS;
    bits ^= bits >> 12;
  }
  return bits;
}
