export class Tile {
  // TODO: a tile knows its letter and its place on the board.

  toString(): string {
    throw new Error('Tile.toString is not written yet');
  }
}
