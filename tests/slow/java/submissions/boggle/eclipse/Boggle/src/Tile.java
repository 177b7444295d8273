/** One rolled die. */
public class Tile {
    final int row, col;
    private final char letter;

    Tile(char letter, int row, int col) {
        this.letter = letter;
        this.row = row;
        this.col = col;
    }

    /** Its letter, or Qu. */
    public String getLetter() {
        return letter == 'Q' ? "Qu" : "" + letter;
    }

    /** The same as its letter. */
    public String toString() {
        return getLetter();
    }
}
