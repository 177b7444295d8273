import { TiledFrame } from '../../grader/languages/frame';
import type { Box, Frame } from '../../grader/languages/window';

/** A frame that came from another thread has lost its methods, and as JSON its typed arrays too. */
export function revived(frame: Frame): Frame {
  const { width, height, tiles, writings } = frame as unknown as { width; height; tiles; writings };
  const pixels = tiles.map((tile) => ('length' in tile ? tile : Int32Array.from(Object.values(tile))));
  return new TiledFrame(width, height, pixels, writings);
}

/** The squares of 100 pixels in a window of 400 by 400. */
export const CELLS = Array.from({ length: 16 }, (_, index) => index);
export const cell = (index: number): Box => ({
  x: (index % 4) * 100,
  y: (index >> 2) * 100,
  width: 100,
  height: 100,
});

/** Those whose pixels the two frames do not share. */
export const changedCells = (before: Frame, after: Frame) =>
  CELLS.filter((index) => before.region(cell(index)).pixels !== after.region(cell(index)).pixels);
