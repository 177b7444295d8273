/** A square of the tray, which knows whether it is part of the current word. */
export class Tile {
  inUse = false;

  /** Makes a square that shows a face. */
  constructor(readonly face: string) {}

  /** The face, such as "Qu". */
  toString(): string {
    return this.face;
  }
}
