import { memoByText } from '../../../support/memo';
import { CANVAS_SIZE, TILE_SIZE, type Snapshot, type WindowOptions } from '../../protocol';
import { parseColour, type Colour } from './colour';
import { dotsOf } from './lettering';
import type { Shape } from './rasterise';
import { Tile, WHITE } from './tile';

const TILES_ACROSS = CANVAS_SIZE / TILE_SIZE;
const CELLS = Array.from({ length: TILES_ACROSS ** 2 });
const KINDS = ['fillRect', 'drawRect', 'fillOval', 'drawOval', 'drawLine', 'clearRect'] as const;
const OPAQUE_WORK = 1000;
const DOT_WORK = 50;
const MAX_COLOUR_TEXT = 200;
const parsing = memoByText<Colour | undefined>({ entries: 1000, characters: MAX_COLOUR_TEXT });

/** The window's canvas. It starts white, with black ink, and keeps what is drawn. */
export class Canvas {
  private readonly tiles = CELLS.map(() => new Tile());
  private colour: Colour = { rgb: 0, alpha: 1 };

  private work = 0;

  constructor(private readonly options: WindowOptions = {}) {}

  /** From what the guest says of a new window. */
  static opened([withoutText, zoomOut]: unknown[]): Canvas {
    return new Canvas({ withoutText: withoutText === true, zoomOut: Number(zoomOut ?? 1) });
  }

  /** Each stroke is a CSS colour, or a method's name and its arguments. Anything else is ignored.
   * Returns the work that painting them may take, in blended pixels. */
  draw(strokes: unknown[]): number {
    this.work = 0;
    for (const stroke of strokes) {
      if (typeof stroke === 'string')
        this.colour = parsing(stroke, () => parseColour(stroke.slice(0, MAX_COLOUR_TEXT))) ?? this.colour;
      else if (Array.isArray(stroke) && stroke[0] === 'drawString') this.write(stroke);
      else if (Array.isArray(stroke)) this.drawShape(stroke);
    }
    return this.work;
  }

  snapshot(): Snapshot {
    return this.tiles.map((tile) => tile.pixels());
  }

  private write([, text, x, y]: unknown[]): void {
    if (this.options.withoutText === true) return;
    if (typeof text !== 'string' || typeof x !== 'number' || typeof y !== 'number') return;
    const before = this.work;
    const dots = dotsOf(text, Math.round(x), Math.round(y));
    for (const { left, top, rgb = this.colour.rgb } of dots) {
      this.place({ ...this.colour, kind: 'fillRect', rgb, left, top, right: left + 1, bottom: top + 1 }, 0);
    }
    this.work = before + dots.length * DOT_WORK;
  }

  private drawShape([name, a, b, c, d]: unknown[]): void {
    const kind = KINDS.find((each) => each === name);
    if (
      !kind ||
      typeof a !== 'number' ||
      typeof b !== 'number' ||
      typeof c !== 'number' ||
      typeof d !== 'number'
    )
      return;
    const { rgb, alpha } = kind === 'clearRect' ? { rgb: WHITE, alpha: 1 } : this.colour;
    if (kind === 'drawLine') return this.place({ kind, rgb, alpha, left: a, top: b, right: c, bottom: d }, 1);
    const [left, top, right, bottom] = [
      Math.min(a, a + c),
      Math.min(b, b + d),
      Math.max(a, a + c),
      Math.max(b, b + d),
    ];
    this.place(
      { kind: kind === 'clearRect' ? 'fillRect' : kind, rgb, alpha, left, top, right, bottom },
      kind.startsWith('draw') ? 1 : 0,
    );
  }

  /** Hands the shape to each tile that it may touch, reaching `margin` pixels past its box. */
  private place(shape: Shape, margin: number): void {
    const { kind, rgb, alpha } = shape;
    const { zoomOut = 1 } = this.options;
    const [left, right] = [shape.left / zoomOut, shape.right / zoomOut];
    const [top, bottom] = [shape.top / zoomOut, shape.bottom / zoomOut];
    const first = (a: number, b: number): number =>
      Math.max(0, Math.floor((Math.min(a, b) - margin) / TILE_SIZE));
    const end = (a: number, b: number): number =>
      Math.min(TILES_ACROSS, Math.ceil((Math.max(a, b) + margin) / TILE_SIZE));
    for (let row = first(top, bottom); row < end(top, bottom); row++) {
      for (let column = first(left, right); column < end(left, right); column++) {
        this.work += alpha === 1 ? OPAQUE_WORK : TILE_SIZE ** 2;
        const [x, y] = [column * TILE_SIZE, row * TILE_SIZE];
        this.tiles[row * TILES_ACROSS + column]?.add({
          kind,
          rgb,
          alpha,
          left: left - x,
          top: top - y,
          right: right - x,
          bottom: bottom - y,
        });
      }
    }
  }
}
