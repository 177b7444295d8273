// Provided and locked: the grader uses its own copy of this file.
import java.awt.Graphics;

/** A program that lives in a window of 400 by 400 pixels, with (0, 0) at the top left. */
public abstract class Applet {
    /** How far the last click was from the left edge: 0 to 399. */
    protected int xMouse;

    /** How far the last click was from the top edge: 0 to 399. */
    protected int yMouse;

    /** The window calls this once, before the first click. */
    abstract void init();

    /** The window calls this after each click. Whatever you draw stays until you draw over it or clear it. */
    abstract void displayHit(Graphics g);
}
