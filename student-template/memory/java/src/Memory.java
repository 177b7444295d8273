// TODO: replace this line with your header: your name, and what the program does.
import java.awt.Graphics;

public class Memory extends Applet {
    /** The value of each card, as board[row][column]. */
    private int[][] board;

    /** The window calls this once, before the first click. */
    @Override
    public void init() {
        // TODO: fill board with eight pairs in a random order.
    }

    /** The window calls this after each click, which was at (xMouse, yMouse). */
    @Override
    public void displayHit(Graphics g) {
        // TODO: work out which cell was clicked, and show its card.
        // TODO: once that works, keep the pairs and hide the misses.
    }

    /** Draws the shape for a card's value inside one cell. */
    public void displayCircle(Graphics g, int value, int row, int column) {
        // TODO: choose a colour for the value, and draw.
    }
}
