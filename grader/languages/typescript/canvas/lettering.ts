/** One pixel of a text. Only an emoji has a colour of its own. */
export interface Dot {
  left: number;
  top: number;
  rgb: number | undefined;
}

const PAIRS_ACROSS = 3;
const ROWS = 8;
/** As in the provided window's 14-pixel font. */
const ADVANCE = 8;
const MAX_CHARACTERS = 200;
const BITS = 0xffffff;
const CHARACTER = /[^\u200d\p{Variation_Selector}]\ufe0f?/gu;
const EMOJI = /[\u{1f1e6}-\u{1faff}\p{Emoji_Presentation}]|\ufe0f/u;

/**
 * Text in the one font that is the same on every machine: each character is a pattern of dots of its own, no larger
 * than the real one. (x, y) is the left end of the line on which it sits. Java's window draws the same patterns.
 */
export function dotsOf(text: string, x: number, y: number): Dot[] {
  return (text.slice(0, MAX_CHARACTERS).match(CHARACTER) ?? []).flatMap((character, index) => {
    if (character.trim() === '') return [];
    const pattern = patternOf(character.codePointAt(0) ?? 0);
    const rgb = EMOJI.test(character) ? pattern : undefined;
    // Each bit picks one dot of two, so every character takes the same amount of ink.
    return Array.from({ length: PAIRS_ACROSS * ROWS }, (_, bit) => ({
      left: x + index * ADVANCE + 2 * (bit % PAIRS_ACROSS) + ((pattern >> bit) & 1),
      top: y - ROWS + Math.floor(bit / PAIRS_ACROSS),
      rgb,
    }));
  });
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
