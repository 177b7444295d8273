package boggle;

import java.io.*;
import java.util.*;

/** Sample student: no way to set the board, a path from their own laptop, and a board drawn in a box. */
public class Game {
    private static final String[] DICE = ("AACIOT ABILTY ABJMOQ ACDEMP ACELRS ADENVZ AHMORS BIFORX "
        + "DENOSW DKNOTU EEFHIY EGKLUY EGINTV EHINPS ELPSTU GILRUW").split(" ");
    private final Tile[][] tiles = new Tile[4][4];
    private final ArrayList<Tile> selected = new ArrayList<>();
    private final HashSet<String> dictionary = new HashSet<>();
    private final TreeSet<String> words = new TreeSet<>();
    private int points;

    /** Reads the words and rolls the dice. */
    public Game() throws IOException {
        Scanner file = new Scanner(new File("C:\\Users\\sample\\workspace\\Boggle\\Dict.txt"));
        while (file.hasNext()) dictionary.add(file.next().toUpperCase());
        boolean[] used = new boolean[16];
        for (int i = 0; i < 16; i++) {
            int die;
            do die = Random.below(16);
            while (used[die]);
            used[die] = true;
            tiles[i / 4][i % 4] = new Tile(DICE[die].charAt(Random.below(6)), i / 4, i % 4);
        }
    }

    /** Whether the tile can be chosen next. */
    public boolean isValidSelection(int row, int col) {
        if (row < 0 || row > 3 || col < 0 || col > 3 || selected.contains(tiles[row][col])) return false;
        if (selected.isEmpty()) return true;
        Tile last = selected.get(selected.size() - 1);
        return Math.abs(last.row - row) <= 1 && Math.abs(last.col - col) <= 1;
    }

    /** Chooses a tile. */
    public boolean addToSelected(int row, int col) {
        return selected.add(tiles[row][col]);
    }

    /** Gives a tile back. */
    public void removeFromSelected(int row, int col) {
        selected.removeIf(tile -> tile.row == row && tile.col == col);
    }

    /** The chosen tiles, in order. */
    public ArrayList<Tile> getSelectedTiles() {
        return selected;
    }

    /** Gives all tiles back. */
    public void clearSelected() {
        selected.clear();
    }

    /** Scores the chosen tiles if they spell a new word. */
    public void testSelected() throws IOException {
        String word = "";
        for (Tile tile : selected) word += tile.getLetter().toUpperCase();
        if (!dictionary.contains(word)) return;
        if (words.add(word)) points += new int[] {0, 0, 0, 1, 1, 2, 3, 5, 11}[Math.min(8, word.length())];
        clearSelected();
    }

    /** The whole game as text. */
    public String toString() {
        String text = "┌────────────┐\n";
        for (Tile[] row : tiles) text += String.format("│%-3s%-3s%-3s%-3s│%n", (Object[]) row);
        return text + "└────────────┘\nSelected: " + selected + "\nWords: " + words + "\nPoints: " + points;
    }

    /** Starts the window. */
    public static void main(String[] args) {
        BoggleFX.launch(args);
    }
}
