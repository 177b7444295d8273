import { samePixels, TILE_SIZE, WHITE } from '../../frame';
import { rasterise, type Shape } from './rasterise';

/** Pixels that are never written to again, and the pictures already made by painting on them. */
interface Picture {
  pixels: Int32Array;
  next: Map<string, Picture>;
}

/** About 20 MB. Games draw the same few cells over and over, within a submission and across a class. */
const MAX_PICTURES = 500;
const MAX_KEY = 4000;

const BLANK: Picture = { pixels: new Int32Array(TILE_SIZE * TILE_SIZE).fill(WHITE), next: new Map() };
let remembering: Picture[] = [];

/** One square of the canvas. It paints only when it is looked at. */
export class Tile {
  private shown = BLANK;
  private base = BLANK;
  private pending: Shape[] = [];

  /** Takes a shape in the tile's own coordinates. */
  add(shape: Shape): void {
    const { kind, alpha, left, top, right, bottom } = shape;
    if (
      kind === 'fillRect' &&
      alpha === 1 &&
      left <= 0 &&
      top <= 0 &&
      right >= TILE_SIZE &&
      bottom >= TILE_SIZE
    ) {
      this.base = BLANK;
      this.pending =
        shape.rgb === WHITE ? [] : [{ ...shape, left: 0, top: 0, right: TILE_SIZE, bottom: TILE_SIZE }];
    } else this.pending.push(shape);
  }

  pixels(): Int32Array {
    const picture = this.pending.length > 0 ? painted(this.base, this.pending) : this.base;
    if (!samePixels(picture.pixels, this.shown.pixels)) this.shown = picture;
    this.base = this.shown;
    this.pending = [];
    return this.shown.pixels;
  }
}

function painted(base: Picture, shapes: Shape[]): Picture {
  const key = shapes
    .map(
      ({ kind, rgb, alpha, left, top, right, bottom }) =>
        `${kind}${rgb},${alpha},${left},${top},${right},${bottom}`,
    )
    .join();
  const known = base.next.get(key);
  if (known) return known;

  const fresh: Picture = { pixels: base.pixels.slice(), next: new Map() };
  for (const shape of shapes) rasterise(fresh.pixels, shape);
  const picture = [base, BLANK].find((each) => samePixels(each.pixels, fresh.pixels)) ?? fresh;
  if (remembering.length >= MAX_PICTURES) {
    for (const { next } of remembering) next.clear();
    remembering = [];
  }
  if (key.length <= MAX_KEY) {
    base.next.set(key, picture);
    remembering.push(base);
  }
  return picture;
}
