/* Sample student, COMP 110, homework 4: a memory game in the style of 1995. */
import java.applet.*;
import java.awt.*;
import java.util.Random;

public class Memory extends Applet {
    private int xMouse, yMouse, guesses, firstRow, firstColumn, secondRow, secondColumn;
    private boolean mouseClicked = false;
    private int[][] board = new int[4][4];

    public void init() {
        setSize(400, 400);
        for (int i = 0; i < 16; i++) board[i / 4][i % 4] = i % 8;
        Random rnd = new Random();
        for (int i = 0; i < 100; i++) {
            int a = rnd.nextInt(4), b = rnd.nextInt(4), c = rnd.nextInt(4), d = rnd.nextInt(4);
            int temp = board[a][b];
            board[a][b] = board[c][d];
            board[c][d] = temp;
        }
    }

    public boolean mouseDown(Event e, int x, int y) {
        xMouse = x;
        yMouse = y;
        mouseClicked = true;
        repaint();
        return true;
    }

    public void update(Graphics g) {
        paint(g);
    }

    public void paint(Graphics g) {
        g.setColor(Color.black);
        for (int i = 0; i <= 400; i += 100) {
            g.drawLine(i, 0, i, 400);
            g.drawLine(0, i, 400, i);
        }
        if (mouseClicked) displayHit(g);
    }

    private void displayHit(Graphics g) {
        int row = yMouse / 100, column = xMouse / 100;
        if (guesses % 2 == 0) {
            if (guesses > 0 && board[firstRow][firstColumn] != board[secondRow][secondColumn]) {
                g.clearRect(firstColumn * 100 + 1, firstRow * 100 + 1, 98, 98);
                g.clearRect(secondColumn * 100 + 1, secondRow * 100 + 1, 98, 98);
            }
            firstRow = row;
            firstColumn = column;
        } else {
            secondRow = row;
            secondColumn = column;
        }
        guesses++;
        setColor(g, board[row][column]);
        g.fillOval(column * 100 + 30, row * 100 + 30, 40, 40);
        showStatus("Guesses: " + guesses);
    }

    private void setColor(Graphics g, int value) {
        Color[] colors = {Color.red, Color.green, Color.blue, Color.orange, Color.cyan, Color.pink, Color.magenta, Color.black};
        g.setColor(colors[value]);
    }
}
