import java.awt.Graphics;

public class NoughtsAndCrosses {
    /** The window calls this at each click. */
    public void click(int x, int y) {
        // TODO: work out which square was clicked, and remember the move.
    }

    /** The window clears itself and calls this, at the start and after each click. */
    public void draw(Graphics g) {
        // TODO: draw the status, the grid and every mark.
    }
}
