import { memoByText } from '../../support/memo';
import { CANVAS_SIZE, TILE_SIZE, type Snapshot } from '../protocol';

const COLOUR_BYTES = 4;
const RUN_BYTES = 6;

const WHITE_TILE = new Int32Array(TILE_SIZE ** 2).fill(0xffffff);
export const BLANK_WINDOW: Snapshot = Array.from(
  { length: (CANVAS_SIZE / TILE_SIZE) ** 2 },
  () => WHITE_TILE,
);

// About 20 MB. Games draw the same few cells over and over, within a submission and across a class.
const decoding = memoByText<Int32Array>({ entries: 400, characters: 10_000 });

/** `runs` is Base64, and holds each colour in row order, followed by how many pixels have it. */
export function pixelsOf(runs: string): Int32Array {
  return decoding(runs, () => decoded(Buffer.from(runs, 'base64')));
}

function decoded(runs: Buffer): Int32Array {
  const pixels = new Int32Array(TILE_SIZE ** 2);
  for (let at = 0, filled = 0; at < runs.length; at += RUN_BYTES) {
    pixels.fill(runs.readInt32BE(at), filled, (filled += runs.readUInt16BE(at + COLOUR_BYTES)));
  }
  return pixels;
}
