// Provided and locked: the grader uses its own copy of this file.
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import javax.swing.JComponent;

/** A picture that keeps whatever a game draws on it, shown under a grid. */
final class MemoryCanvas extends JComponent {
    static final int PIXELS = 400;
    static final Color GRID = new Color(0x8fa3d6);
    private static final int CELL_PIXELS = 100;
    private static final long serialVersionUID = 1;

    private final transient BufferedImage picture = new BufferedImage(PIXELS, PIXELS, BufferedImage.TYPE_INT_RGB);

    MemoryCanvas() {
        setPreferredSize(new Dimension(PIXELS, PIXELS));
        pen().clearRect(0, 0, PIXELS, PIXELS);
    }

    /** Something to draw on the picture with. It still works after the click, as a timer needs. */
    Graphics pen() {
        Graphics2D pen = picture.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setBackground(Color.WHITE);
        pen.setColor(Color.BLACK);
        return pen;
    }

    @Override
    protected void paintComponent(Graphics screen) {
        screen.drawImage(picture, 0, 0, null);
        screen.setColor(GRID);
        for (int line = CELL_PIXELS; line < PIXELS; line += CELL_PIXELS) {
            screen.fillRect(line - 1, 0, 2, PIXELS);
            screen.fillRect(0, line - 1, PIXELS, 2);
        }
    }
}
