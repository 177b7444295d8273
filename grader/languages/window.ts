export interface WindowOptions {
  /** Leaves text out of the snapshots. */
  withoutText?: boolean;
  /** Makes the window this many times as wide and as high. Snapshots keep their size, and show all of it. */
  zoomOut?: number;
}

export const CANVAS_SIZE = 400;
export const TILE_SIZE = 100;

export type Frame = readonly Int32Array[];
export type Snapshot = Frame;
