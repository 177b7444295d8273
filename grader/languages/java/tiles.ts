import { Type, type Static } from '@sinclair/typebox';
import { MAX_WINDOW_SIDE } from '../../model/window';
import { memoByText } from '../../support/memo';
import { closed, tagged } from '../../support/schema';
import { TILE_SIZE, TiledFrame, tilesAlong, WHITE } from '../frame';
import { withWriting, type Writing } from '../lettering';
import type { Frame } from '../window';

const COLOUR_BYTES = 4;
const RUN_BYTES = 6;
const WHITE_TILE = new Int32Array(TILE_SIZE ** 2).fill(WHITE);

const [Whole, Side] = [Type.Integer(), Type.Integer({ minimum: 1, maximum: MAX_WINDOW_SIDE })];

/** What has happened to the window since its last frame. */
export const WindowChanges = Type.Array(
  tagged('kind', [
    closed({ kind: Type.Literal('opened'), width: Side, height: Side }),
    // `runs` is Base64, and holds each colour in row order, followed by how many pixels have it.
    closed({
      kind: Type.Literal('tile'),
      tile: Type.Integer({ minimum: 0, maximum: tilesAlong(MAX_WINDOW_SIDE) ** 2 - 1 }),
      runs: Type.String(),
    }),
    closed({
      kind: Type.Literal('text'),
      text: Type.String(),
      x: Whole,
      y: Whole,
      dot: Whole,
      advance: Whole,
      rgb: Type.Optional(Whole),
    }),
  ]),
);

// About 20 MB. Games draw the same few cells over and over, within a submission and across a class.
const decoding = memoByText<Int32Array>({ entries: 400, characters: 10_000 });

/** The grader's copy of a session's window. */
export class WindowCopy {
  private size = { width: 0, height: 0 };
  private tiles: Int32Array[] = [];
  private writings: readonly Writing[] = [];

  frameAfter(changes: Static<typeof WindowChanges>): Frame {
    for (const change of changes) {
      if (change.kind === 'opened') {
        this.size = change;
        this.tiles = Array.from(
          { length: tilesAlong(change.width) * tilesAlong(change.height) },
          () => WHITE_TILE,
        );
        this.writings = [];
      } else if (change.kind === 'text') this.writings = withWriting(this.writings, change);
      else this.tiles[change.tile] = decoding(change.runs, () => decoded(Buffer.from(change.runs, 'base64')));
    }
    return new TiledFrame(this.size.width, this.size.height, [...this.tiles], this.writings);
  }
}

function decoded(runs: Buffer): Int32Array {
  const pixels = new Int32Array(TILE_SIZE ** 2);
  for (let at = 0, filled = 0; at < runs.length; at += RUN_BYTES) {
    pixels.fill(runs.readInt32BE(at), filled, (filled += runs.readUInt16BE(at + COLOUR_BYTES)));
  }
  return pixels;
}
