import java.util.ArrayList;

// HANDOUT.md says what each method must do. Give the class and each public method a doc comment.
public class Game {
    public Game() {
        // TODO: roll the dice.
    }

    public boolean isValidSelection(int row, int column) {
        throw new UnsupportedOperationException("isValidSelection is not written yet");
    }

    public void addToSelected(int row, int column) {
        throw new UnsupportedOperationException("addToSelected is not written yet");
    }

    public void removeFromSelected(int row, int column) {
        throw new UnsupportedOperationException("removeFromSelected is not written yet");
    }

    public ArrayList<Tile> getSelectedTiles() {
        throw new UnsupportedOperationException("getSelectedTiles is not written yet");
    }

    public void clearSelected() {
        throw new UnsupportedOperationException("clearSelected is not written yet");
    }

    public void testSelected() {
        throw new UnsupportedOperationException("testSelected is not written yet");
    }

    @Override
    public String toString() {
        return "TODO: show the game here";
    }
}
