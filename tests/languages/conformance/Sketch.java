import java.awt.Color;
import java.awt.Graphics;

public class Sketch {
    int across = -50;
    int down = -50;
    int clicks = 0;

    void begin(Graphics g) {
        g.setColor(Color.BLUE);
        g.fillRect(0, 0, 1000, 1000);
    }

    void press(int y, int x) {
        across = x;
        down = y;
        clicks++;
    }

    void paint(Graphics g) {
        g.setColor(Color.RED);
        g.fillRect(across, down, 4, 2);
    }

    void count(Graphics g) {
        g.drawString("Clicks: " + clicks, 70, 20);
    }

    void write(Graphics g, String text, int x, int y) {
        g.setColor(Color.BLACK);
        g.drawString(text, x, y);
    }

    void cover(Graphics g, boolean white, int x, int y, int width, int height) {
        g.setColor(white ? Color.WHITE : Color.BLACK);
        g.fillRect(x, y, width, height);
    }
}
