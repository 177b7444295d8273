import { TILE_SIZE, type Snapshot } from '../../../languages/protocol';
import { at, CELLS } from '../cells';

/** How far a grid line, or a shape that is a pixel too wide, may reach into a cell. */
export const GRID_MARGIN = 4;

/** Fewer changed pixels than this are a speck, not a shape. */
export const MIN_SHAPE_PIXELS = 12;

/** How many pixels of one tile have changed to each colour. */
export type Changes = ReadonlyMap<number, number>;

const NO_CHANGES: Changes = new Map();
// Tiles are never written to, and a game shows the same few again and again.
const counted = new WeakMap<Int32Array, WeakMap<Int32Array, Changes[]>>();

export function sameTile(a: Int32Array, b: Int32Array): boolean {
  return a === b || bytesOf(a).equals(bytesOf(b));
}

export function changesIn(before: Int32Array, after: Int32Array, margin: number): Changes {
  if (before === after) return NO_CHANGES;
  const byAfter = counted.get(before) ?? new WeakMap<Int32Array, Changes[]>();
  const byMargin = byAfter.get(after) ?? [];
  counted.set(before, byAfter.set(after, byMargin));
  return (byMargin[margin] ??= countChanges(before, after, margin));
}

function countChanges(before: Int32Array, after: Int32Array, margin: number): Changes {
  if (sameTile(before, after)) return NO_CHANGES;
  const changes = new Map<number, number>();
  // Counting runs of one colour saves a map look-up for nearly every pixel.
  let [colour, run] = [0, 0];
  const endRun = (): void => {
    if (run > 0) changes.set(colour, (changes.get(colour) ?? 0) + run);
    run = 0;
  };
  for (let y = margin; y < TILE_SIZE - margin; y++) {
    for (let pixel = y * TILE_SIZE + margin; pixel < (y + 1) * TILE_SIZE - margin; pixel++) {
      const now = after[pixel] ?? 0;
      if (now === before[pixel]) continue;
      if (now !== colour) endRun();
      colour = now;
      run++;
    }
  }
  endRun();
  return changes;
}

export function areaOf(changes: Changes): number {
  return [...changes.values()].reduce((total, count) => total + count, 0);
}

/** The cells in which a shape has appeared or gone. */
export function changedCells(before: Snapshot, after: Snapshot, margin: number): Map<number, Changes> {
  const all = CELLS.map((cell) => [cell, changesIn(at(before, cell), at(after, cell), margin)] as const);
  return new Map(all.filter(([, changes]) => areaOf(changes) >= MIN_SHAPE_PIXELS));
}

export function changedPixels(before: Int32Array, after: Int32Array, margin: number): number[] {
  const pixels: number[] = [];
  for (let y = margin; y < TILE_SIZE - margin; y++) {
    for (let pixel = y * TILE_SIZE + margin; pixel < (y + 1) * TILE_SIZE - margin; pixel++) {
      if (after[pixel] !== before[pixel]) pixels.push(pixel);
    }
  }
  return pixels;
}

/** Every pixel of the smallest box that holds these, which are in row order. */
export function boxAround(pixels: readonly number[]): number[] {
  const columns = pixels.map((pixel) => pixel % TILE_SIZE);
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  const [first, last] = [at(pixels, 0), at(pixels, pixels.length - 1)];
  const box: number[] = [];
  for (let row = first - (first % TILE_SIZE); row <= last; row += TILE_SIZE) {
    for (let x = left; x <= right; x++) box.push(row + x);
  }
  return box;
}

/** Up to `count` of the pixels, evenly spread. */
export function spread(pixels: readonly number[], count: number): number[] {
  const length = Math.min(count, pixels.length);
  return Array.from({ length }, (_, index) => at(pixels, Math.floor((index * pixels.length) / length)));
}

function bytesOf(tile: Int32Array): Buffer {
  return Buffer.from(tile.buffer, tile.byteOffset, tile.byteLength);
}
