// Sample student. Draws straight from the listener, and sleeps before it hides a miss.
package comp110.hw4;

import java.awt.*;
import java.awt.event.*;

public class Memory extends java.applet.Applet implements MouseListener {
    private final int[][] cards = new int[4][4];
    private Point first;

    @Override
    public void init() {
        setBackground(new Color(0, 90, 0));
        addMouseListener(this);
        int[] used = new int[8];
        for (int[] row : cards) {
            for (int j = 0; j < 4; j++) {
                do row[j] = new java.util.Random(System.currentTimeMillis()).nextInt(8);
                while (used[row[j]] == 2);
                used[row[j]]++;
            }
        }
    }

    public void mouseReleased(MouseEvent e) {
        Point cell = new Point(e.getX() / (getWidth() / 4), e.getY() / (getHeight() / 4));
        Graphics g = getGraphics();
        g.setColor(Color.getHSBColor(cards[cell.y][cell.x] / 8f, 0.7f, 1f));
        g.fillRect(cell.x * 100 + 10, cell.y * 100 + 10, 80, 80);
        if (first == null) {
            first = cell;
            return;
        }
        if (cards[first.y][first.x] != cards[cell.y][cell.x]) {
            try {
                Thread.sleep(1000);
            } catch (InterruptedException ignored) {
            }
            g.clearRect(first.x * 100, first.y * 100, 100, 100);
            g.clearRect(cell.x * 100, cell.y * 100, 100, 100);
        }
        first = null;
    }

    public void mousePressed(MouseEvent e) {}
    public void mouseClicked(MouseEvent e) {}
    public void mouseEntered(MouseEvent e) {}
    public void mouseExited(MouseEvent e) {}
}
