import java.awt.Color;
import java.awt.Graphics;

/** Noughts and crosses for two players at one mouse. click changes the game, and draw only shows it. */
public class NoughtsAndCrosses {
    private enum Mark { X, O }

    private static final int SIDE = 3;
    private static final int SQUARE = 110;
    private static final int BOARD_TOP = 50;
    /** The space between a mark and the edges of its square. */
    private static final int MARGIN = 20;

    /** As board[row][column]. An empty square holds null. */
    private final Mark[][] board = new Mark[SIDE][SIDE];
    private int moves = 0;

    /** Plays the square at (x, y), if the rules allow it. */
    public void click(int x, int y) {
        if (y < BOARD_TOP || hasWon(Mark.X) || hasWon(Mark.O)) return;
        int row = (y - BOARD_TOP) / SQUARE;
        int column = x / SQUARE;
        if (board[row][column] != null) return;
        board[row][column] = player();
        moves++;
    }

    /** Draws the whole game on an empty window. */
    public void draw(Graphics g) {
        g.drawString(status(), 12, 30);
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                drawSquare(g, board[row][column], column * SQUARE, BOARD_TOP + row * SQUARE);
            }
        }
    }

    private void drawSquare(Graphics g, Mark mark, int left, int top) {
        g.setColor(Color.GRAY);
        g.drawRect(left, top, SQUARE, SQUARE);
        int x = left + MARGIN;
        int y = top + MARGIN;
        int size = SQUARE - 2 * MARGIN;
        if (mark == Mark.X) {
            g.setColor(Color.RED);
            g.drawLine(x, y, x + size, y + size);
            g.drawLine(x + size, y, x, y + size);
        } else if (mark == Mark.O) {
            g.setColor(Color.BLUE);
            g.drawOval(x, y, size, size);
        }
    }

    /** A win comes before a draw, because the ninth move can win. */
    private String status() {
        if (hasWon(Mark.X)) return "X wins";
        if (hasWon(Mark.O)) return "O wins";
        if (moves == SIDE * SIDE) return "Draw";
        return player() + " to play";
    }

    /** Whose turn it is follows from the number of moves, so it needs no field of its own. */
    private Mark player() {
        return moves % 2 == 0 ? Mark.X : Mark.O;
    }

    private boolean hasWon(Mark mark) {
        for (int i = 0; i < SIDE; i++) {
            if (fillsLine(mark, i, 0, 0, 1) || fillsLine(mark, 0, i, 1, 0)) return true;
        }
        return fillsLine(mark, 0, 0, 1, 1) || fillsLine(mark, 0, SIDE - 1, 1, -1);
    }

    /** Walks from (row, column), so many rows down and columns across at each step. */
    private boolean fillsLine(Mark mark, int row, int column, int down, int across) {
        for (int step = 0; step < SIDE; step++) {
            if (board[row + step * down][column + step * across] != mark) return false;
        }
        return true;
    }
}
