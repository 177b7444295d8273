/** One face-up die: its letter and where it lies on the board. */
export class Tile {
  /** Makes a tile that shows one letter, or "Qu". */
  constructor(
    private readonly letter: string,
    private readonly row: number,
    private readonly column: number,
  ) {}

  /** Whether this tile lies at the given position. */
  isAt(row: number, column: number): boolean {
    return this.row === row && this.column === column;
  }

  /** Whether the other tile is at most one step away, diagonals included. */
  touches(other: Tile): boolean {
    const rowGap = Math.abs(this.row - other.row);
    const columnGap = Math.abs(this.column - other.column);
    return rowGap <= 1 && columnGap <= 1;
  }

  /** The letter on the tile, or "Qu". */
  toString(): string {
    return this.letter;
  }
}
