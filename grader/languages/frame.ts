import { dotsOf, isLegible, middleOf, type Writing } from './lettering';
import type { Box, DrawnText, Frame, Region } from './window';

/** The runtimes keep a window as square tiles, so that what has not changed is neither painted nor sent again. */
export const TILE_SIZE = 100;
export const WHITE = 0xffffff;

export function tilesAlong(pixels: number): number {
  return Math.ceil(pixels / TILE_SIZE);
}

export class TiledFrame implements Frame {
  constructor(
    readonly width: number,
    readonly height: number,
    /** In row order. The last of a row or column may reach past the window. */
    private readonly tiles: readonly Int32Array[],
    /** Whether or not it has been painted over since. */
    private readonly writings: readonly Writing[],
  ) {}

  region(box: Box = { x: 0, y: 0, width: this.width, height: this.height }): Region {
    const { x, y, width, height } = box;
    if (!Number.isInteger(x) || !Number.isInteger(y) || !isLength(width) || !isLength(height))
      throw new RangeError(`A region needs a box of whole pixels, not ${JSON.stringify(box)}.`);
    return new FrameRegion(this, { x, y, width, height });
  }

  pixelsIn({ x, y, width, height }: Box): Int32Array {
    const [right, bottom] = [Math.min(x + width, this.width), Math.min(y + height, this.height)];
    const isTile =
      width === TILE_SIZE &&
      height === TILE_SIZE &&
      right === x + width &&
      bottom === y + height &&
      x % TILE_SIZE === 0 &&
      y % TILE_SIZE === 0;
    const whole = isTile ? this.tileAt(x, y) : undefined;
    if (whole) return whole;

    const pixels = new Int32Array(width * height).fill(WHITE);
    for (let row = Math.max(y, 0); row < bottom; row++) {
      for (let column = Math.max(x, 0); column < right; column += TILE_SIZE - (column % TILE_SIZE)) {
        const start = placeInTile(column, row);
        const length = Math.min(right - column, TILE_SIZE - (column % TILE_SIZE));
        pixels.set(
          this.tileAt(column, row)?.subarray(start, start + length) ?? [],
          (row - y) * width + column - x,
        );
      }
    }
    return pixels;
  }

  textsIn(box: Box): DrawnText[] {
    return this.legible()
      .filter((writing) => holds(box, middleOf(writing)))
      .map(({ text, x, y }) => ({ text, x, y }))
      .sort((a, b) => a.y - b.y || a.x - b.x);
  }

  /** The whole window, with each dot of its texts in the colour beside it. */
  pixelsBehindTexts(): Int32Array {
    const { width, height } = this;
    const pixels = this.pixelsIn({ x: 0, y: 0, width, height }).slice();
    for (const writing of this.legible()) {
      for (const { left, top, gap } of dotsOf(writing).flat()) {
        const behind = this.colourAt(gap, top) ?? WHITE;
        const [from, to] = [Math.max(0, left), Math.min(width, left + writing.dot)];
        for (let row = Math.max(0, top); row < top + writing.dot && from < to; row++)
          pixels.fill(behind, row * width + from, row * width + to);
      }
    }
    return pixels;
  }

  private legible(): Writing[] {
    return this.writings.filter((writing) => isLegible(writing, (x, y) => this.colourAt(x, y)));
  }

  private colourAt(x: number, y: number): number | undefined {
    return this.tileAt(x, y)?.[placeInTile(x, y)];
  }

  private tileAt(x: number, y: number): Int32Array | undefined {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return undefined;
    return this.tiles[Math.floor(y / TILE_SIZE) * tilesAlong(this.width) + Math.floor(x / TILE_SIZE)];
  }
}

class FrameRegion implements Region {
  private copied: Int32Array | undefined;

  constructor(
    private readonly frame: TiledFrame,
    private readonly box: Box,
  ) {}

  get pixels(): Int32Array {
    return (this.copied ??= this.frame.pixelsIn(this.box));
  }

  get texts(): DrawnText[] {
    return this.frame.textsIn(this.box);
  }

  looksLike(other: Region): boolean {
    return (
      other instanceof FrameRegion &&
      other.box.width === this.box.width &&
      samePixels(this.pixels, other.pixels)
    );
  }
}

export function samePixels(a: Int32Array, b: Int32Array): boolean {
  return a === b || Buffer.from(a.buffer).equals(Buffer.from(b.buffer));
}

function isLength(pixels: number): boolean {
  return Number.isInteger(pixels) && pixels >= 0;
}

function placeInTile(x: number, y: number): number {
  return (y % TILE_SIZE) * TILE_SIZE + (x % TILE_SIZE);
}

function holds(box: Box, { x, y }: { x: number; y: number }): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}
