import java.io.IOException;
import java.util.ArrayList;

/** The rules of Boggle. It keeps the state of one game and leaves input and output to a controller. */
public class Game {
    private final Board board;
    private final Dictionary dictionary = new Dictionary("dictionary.txt");
    private final ArrayList<Word> words = new ArrayList<>();
    private final ArrayList<Tile> selected = new ArrayList<>();
    private int score = 0;

    /**
     * Starts a game on freshly rolled dice.
     *
     * @throws IOException if the dictionary cannot be read
     */
    public Game() throws IOException {
        this.board = new Board();
    }

    /**
     * Starts a game on a chosen board.
     *
     * @param letters four rows such as {"Qu", "E", "T", "A"}
     * @throws IOException if the dictionary cannot be read
     */
    public Game(String[][] letters) throws IOException {
        this.board = new Board(letters);
    }

    /** Returns whether the tile is on the board, is not yet selected and touches the last selected tile. */
    public boolean isValidSelection(int row, int column) {
        if (!board.contains(row, column)) return false;
        Tile tile = board.getTile(row, column);
        if (selected.contains(tile)) return false;
        return selected.isEmpty() || selected.get(selected.size() - 1).touches(tile);
    }

    /** Adds a tile to the end of the selection. Ask isValidSelection first. */
    public void addToSelected(int row, int column) {
        selected.add(board.getTile(row, column));
    }

    /** Removes a selected tile and those after it, so that what remains is still a path. */
    public void removeFromSelected(int row, int column) {
        int index = indexOf(row, column);
        if (index >= 0) selected.subList(index, selected.size()).clear();
    }

    /** Returns the selected tiles, in the order in which they were chosen. */
    public ArrayList<Tile> getSelectedTiles() {
        return new ArrayList<>(selected);
    }

    /** Deselects every tile. */
    public void clearSelected() {
        selected.clear();
    }

    /** Scores the selection if it spells a new word, and then clears it. */
    public void testSelected() {
        Word word = new Word(selected);
        if (dictionary.contains(word.toString()) && word.getPoints() > 0 && !words.contains(word)) {
            words.add(word);
            score += word.getPoints();
        }
        clearSelected();
    }

    /** Returns the board, then the selection, the words found and the score. */
    @Override
    public String toString() {
        return board + "\nselected" + selected + "\nwords: " + words + "\nscore: " + score;
    }

    private int indexOf(int row, int column) {
        for (int index = 0; index < selected.size(); index++) {
            if (selected.get(index).isAt(row, column)) return index;
        }
        return -1;
    }
}
