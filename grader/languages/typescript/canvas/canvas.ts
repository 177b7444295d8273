import { MAX_WINDOW_SIDE } from '../../../model/window';
import { memoByText } from '../../../support/memo';
import { TILE_SIZE, TiledFrame, tilesAlong, WHITE } from '../../frame';
import { dotsOf, withWriting, type Writing } from '../../lettering';
import type { Frame, WindowOptions } from '../../window';
import { parseColour, type Colour } from './colour';
import type { Shape } from './rasterise';
import { Tile } from './tile';

/** As a font of 14 pixels. */
const FONT = { dot: 1, advance: 8 };
const KINDS = ['fillRect', 'drawRect', 'fillOval', 'drawOval', 'drawLine', 'clearRect'] as const;
const OPAQUE_WORK = 1000;
const DOT_WORK = 50;
const MAX_COLOUR_TEXT = 200;
const parsing = memoByText<Colour | undefined>({ entries: 1000, characters: MAX_COLOUR_TEXT });

/** The window's canvas. It starts white, with black ink, and keeps what is drawn. */
export class Canvas {
  private readonly tiles: Tile[];
  private writings: readonly Writing[] = [];
  private colour: Colour = { rgb: 0, alpha: 1 };

  private work = 0;

  /** Until a window is opened, there is nothing to draw on. */
  constructor(
    private readonly width = 0,
    private readonly height = 0,
    private readonly options: WindowOptions = {},
  ) {
    this.tiles = Array.from({ length: tilesAlong(width) * tilesAlong(height) }, () => new Tile());
  }

  /** From what the guest says of a new window. */
  static opened([width, height, withoutText, zoomOut]: unknown[]): Canvas {
    const side = (pixels: unknown): number => Math.min(MAX_WINDOW_SIDE, Math.max(0, Number(pixels) | 0));
    return new Canvas(side(width), side(height), {
      withoutText: withoutText === true,
      zoomOut: Number(zoomOut ?? 1),
    });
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

  snapshot(): Frame {
    return new TiledFrame(
      this.width,
      this.height,
      this.tiles.map((tile) => tile.pixels()),
      this.writings,
    );
  }

  private write([, text, x, y]: unknown[]): void {
    if (this.options.withoutText === true) return;
    if (typeof text !== 'string' || typeof x !== 'number' || typeof y !== 'number') return;
    const before = this.work;
    const ink = this.colour.alpha === 1 ? this.colour.rgb : undefined;
    const writing = { text, x: Math.round(x), y: Math.round(y), ...FONT, rgb: ink };
    if ((this.options.zoomOut ?? 1) === 1) this.writings = withWriting(this.writings, writing);
    const dots = dotsOf(writing).flat();
    const { alpha } = this.colour;
    for (const { left, top, rgb = this.colour.rgb } of dots) {
      this.place({ kind: 'fillRect', rgb, alpha, left, top, right: left + 1, bottom: top + 1 }, 0);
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
    const left = shape.left / zoomOut;
    const right = shape.right / zoomOut;
    const top = shape.top / zoomOut;
    const bottom = shape.bottom / zoomOut;
    const across = tilesAlong(this.width);
    const firstColumn = firstTile(left, right, margin);
    const endColumn = Math.min(across, endTile(left, right, margin));
    const endRow = Math.min(tilesAlong(this.height), endTile(top, bottom, margin));
    for (let row = firstTile(top, bottom, margin); row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        this.work += alpha === 1 ? OPAQUE_WORK : TILE_SIZE ** 2;
        const x = column * TILE_SIZE;
        const y = row * TILE_SIZE;
        this.tiles[row * across + column]?.add({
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

function firstTile(a: number, b: number, margin: number): number {
  return Math.max(0, Math.floor((Math.min(a, b) - margin) / TILE_SIZE));
}

function endTile(a: number, b: number, margin: number): number {
  return Math.ceil((Math.max(a, b) + margin) / TILE_SIZE);
}
