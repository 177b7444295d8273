import type { WindowSpec } from '../model/window';

export interface WindowOptions {
  /** Leaves text out of the frames. */
  withoutText?: boolean;
  /** Makes the window this many times as wide and as high. Frames keep their size and show all of it, but list no text. */
  zoomOut?: number;
  /** Its size, and how it is opened and clicked. The judge fills it in from the assignment. */
  window?: WindowSpec;
}

/** Whole pixels. (x, y) is the top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** (x, y) is the left end of the line on which it sits, in the window. */
export interface DrawnText {
  text: string;
  x: number;
  y: number;
}

/** A part of a frame. */
export interface Region {
  /** 0xRRGGBB in row order, and white outside the window. Frames share them, so never write to them. */
  readonly pixels: Int32Array;
  /** What can still be read, and has its middle in the region: from the top, then from the left. */
  readonly texts: DrawnText[];
  /** Whether both have the same size and the same pixels. */
  looksLike(other: Region): boolean;
}

/**
 * What the window shows at one moment, without smoothing. Fonts differ between machines, so each character of a text
 * is drawn as a pattern of dots of its own.
 */
export interface Frame {
  readonly width: number;
  readonly height: number;
  /** The whole window, if there is no box. */
  region(box?: Box): Region;
}
