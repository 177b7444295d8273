import java.awt.*;
import java.util.*;

/** The rules of the game, which several of the sample windows share. */
class Model {
    final int[][] board = new int[4][4];
    private final boolean[] faceUp = new boolean[16];
    private int first = -1, second = -1, pairs;

    Model() {
        ArrayList<Integer> deck = new ArrayList<>();
        for (int i = 0; i < 16; i++) deck.add(i / 2);
        Collections.shuffle(deck);
        for (int i = 0; i < 16; i++) board[i / 4][i % 4] = deck.get(i);
    }

    /** True after a miss, which the window must hide. */
    boolean pick(int x, int y) {
        int cell = y / 100 * 4 + x / 100;
        if (faceUp[cell] || second >= 0) return false;
        faceUp[cell] = true;
        if (first < 0) {
            first = cell;
        } else if (board[first / 4][first % 4] == board[cell / 4][cell % 4]) {
            first = -1;
            pairs++;
        } else {
            second = cell;
        }
        return second >= 0;
    }

    void hideMiss() {
        faceUp[first] = faceUp[second] = false;
        first = second = -1;
    }

    boolean isWon() {
        return pairs == 8;
    }

    Color colorOf(int cell) {
        return faceUp[cell] ? Color.getHSBColor(board[cell / 4][cell % 4] / 8f, 1f, 0.9f) : null;
    }

    void draw(Graphics g) {
        ((Graphics2D) g).setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (int cell = 0; cell < 16; cell++) {
            g.setColor(Color.BLACK);
            g.drawRect(cell % 4 * 100, cell / 4 * 100, 100, 100);
            if (colorOf(cell) == null) continue;
            g.setColor(colorOf(cell));
            g.fillOval(cell % 4 * 100 + 15, cell / 4 * 100 + 15, 70, 70);
        }
    }
}
