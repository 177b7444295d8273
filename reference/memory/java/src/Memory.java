/*
 * Memory: find the eight pairs of colours that hide in a 4 by 4 grid.
 *
 * Author: the course staff (reference solution)
 */
import java.awt.Color;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The game. Each turn reveals two cards: a pair stays, and a miss is hidden when the next turn starts. */
public class Memory extends Applet {
    private static final int SIZE = 4;
    private static final int PAIRS = 8;
    private static final int CELL_PIXELS = 100;
    private static final int MARGIN = 15;
    private static final Color[] COLORS = {
        Color.RED, Color.ORANGE, Color.YELLOW, Color.GREEN, Color.CYAN, Color.BLUE, Color.MAGENTA, Color.BLACK
    };

    /** A place on the board. Row 0 is at the top and column 0 is on the left. */
    private record Cell(int row, int column) {}

    /** The value of each card, as board[row][column]. */
    private final int[][] board = new int[SIZE][SIZE];

    /** The cards whose pair has been found. */
    private final List<Cell> found = new ArrayList<>();

    /** The cards that this turn has revealed: none, one, or the two of a miss. */
    private final List<Cell> guesses = new ArrayList<>();

    /** Deals two cards of each value in a random order. */
    @Override
    public void init() {
        int[] cards = new int[SIZE * SIZE];
        for (int i = 0; i < cards.length; i++) {
            cards[i] = i % PAIRS;
        }
        shuffle(cards);
        for (int i = 0; i < cards.length; i++) {
            board[i / SIZE][i % SIZE] = cards[i];
        }
    }

    /** Plays the card under the mouse. */
    @Override
    public void displayHit(Graphics g) {
        int row = toIndex(yMouse);
        int column = toIndex(xMouse);
        Cell cell = new Cell(row, column);

        if (guesses.size() == 2) {
            hideMiss(g);
        }
        if (isFaceUp(cell)) {
            return;
        }
        displayCircle(g, board[row][column], row, column);
        guesses.add(cell);
        if (guesses.size() == 2) {
            compareGuesses(g);
        }
    }

    /** Draws the circle for a card's value in the middle of a cell. */
    public void displayCircle(Graphics g, int value, int row, int column) {
        int diameter = CELL_PIXELS - 2 * MARGIN;
        g.setColor(COLORS[value]);
        g.fillOval(column * CELL_PIXELS + MARGIN, row * CELL_PIXELS + MARGIN, diameter, diameter);
    }

    /** Fills each place, from the last, with a random card of those not yet placed (Fisher-Yates). */
    private void shuffle(int[] cards) {
        Random random = new Random();
        for (int last = cards.length - 1; last > 0; last--) {
            int chosen = random.nextInt(last + 1);
            int card = cards[chosen];
            cards[chosen] = cards[last];
            cards[last] = card;
        }
    }

    /** Pixels 0 to 99 give 0, pixels 100 to 199 give 1, and so on. */
    private int toIndex(int pixel) {
        return pixel / CELL_PIXELS;
    }

    /** Whether the card is showing, in which case a click on it is no guess. */
    private boolean isFaceUp(Cell cell) {
        return found.contains(cell) || guesses.contains(cell);
    }

    /** Ends the turn if its cards are a pair. A miss stays in guesses, so that the player can look at it. */
    private void compareGuesses(Graphics g) {
        Cell first = guesses.get(0);
        Cell second = guesses.get(1);
        if (board[first.row()][first.column()] == board[second.row()][second.column()]) {
            found.addAll(guesses);
            guesses.clear();
            announceIfWon(g);
        }
    }

    /** Turns both cards of the last turn face down again. */
    private void hideMiss(Graphics g) {
        for (Cell guess : guesses) {
            g.clearRect(guess.column() * CELL_PIXELS, guess.row() * CELL_PIXELS, CELL_PIXELS, CELL_PIXELS);
        }
        guesses.clear();
    }

    /** Congratulates the player once every card is found. */
    private void announceIfWon(Graphics g) {
        if (found.size() == SIZE * SIZE) {
            g.setColor(Color.BLACK);
            g.drawString("You found every pair!", 130, 196);
        }
    }
}
