public class Tile {
    // TODO: a tile knows its letter and its place on the board.

    @Override
    public String toString() {
        throw new UnsupportedOperationException("Tile.toString is not written yet");
    }
}
