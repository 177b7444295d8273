import { greatest } from '../layout';
import { changedPixels, changesIn, MIN_SHAPE_PIXELS, type Changes } from './changes';

/** How many pixels of each colour most cards have: a white face, a border, a highlight. */
export type Frame = ReadonlyMap<number, number>;

/** What tells one card from another. */
export interface Look {
  colour: number;
  /** Equal for cards that look alike. */
  label: string;
}

/** How the cards of one game are told apart. */
export interface Reader {
  frame: Frame;
  /** The width of the strip around each cell that is ignored. */
  margin: number;
  /** By every pixel, where one colour does not tell a card: black digits, say, or photographs. */
  byPattern: boolean;
}

/** The label of a card that changes nothing, such as a white circle on white. */
export const BLANK = 'blank';

// One colour's share varies a little between cells, as grid lines and edges take some of it.
const FRAME_VARIATION = 0.1;

// Nothing is smoothed, so only a picture has more colours than this.
const MOST_SHAPE_COLOURS = 16;

export function frameOf(cards: readonly Changes[]): Frame {
  const colours = new Set(cards.flatMap((changes) => [...changes.keys()]));
  const frame = new Map<number, number>();
  for (const colour of colours) {
    const counts = cards.map((changes) => changes.get(colour) ?? 0).sort((a, b) => a - b);
    const median = counts[Math.floor((counts.length - 1) / 2)] ?? 0;
    if (median > 0) frame.set(colour, median);
  }
  return frame;
}

/**
 * A card's dominant changed colour, leaving out the frame. A card in a colour of the frame has more of it than
 * the others do, and one in the background's colour is the frame alone.
 */
export function lookOf(changes: Changes, frame: Frame): Look | undefined {
  const counts = [...changes].sort(([a], [b]) => a - b);
  const excess = counts
    .map(([colour, count]) => [colour, count - (frame.get(colour) ?? 0) * (1 + FRAME_VARIATION)] as const)
    .filter(([, count]) => count >= MIN_SHAPE_PIXELS);
  const own = greatest(excess.filter(([colour]) => !frame.has(colour))) ?? greatest(excess);
  if (own !== undefined) return { colour: own[0], label: hexOf(own[0]) };
  const dominant = greatest(counts);
  return dominant && { colour: dominant[0], label: 'plain' };
}

/** How a card looks that turns one tile into the other. */
export function lookAt(
  before: Int32Array,
  after: Int32Array,
  { frame, margin, byPattern }: Reader,
): Look | undefined {
  const look = lookOf(changesIn(before, after, margin), frame);
  if (look === undefined || !byPattern) return look;
  const pixels = changedPixels(before, after, margin);
  const corner = pixels[0] ?? 0;
  const hash = pixels.reduce(
    (sum, pixel) =>
      (Math.imul(sum, 1_000_003) + Math.imul(pixel - corner + 1, 2 * (after[pixel] ?? 0) + 1)) | 0,
    0,
  );
  return { colour: look.colour, label: `face ${(hash >>> 0).toString(36)}` };
}

export function isPicture(changes: Changes): boolean {
  return changes.size > MOST_SHAPE_COLOURS;
}

export function hexOf(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
