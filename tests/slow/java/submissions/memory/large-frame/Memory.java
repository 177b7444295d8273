// Sample student. A window of its own, with a border around cards of 120 by 140 pixels and gaps between them.
import java.awt.*;
import java.awt.event.*;
import javax.swing.*;

public class Memory extends JPanel {
    private final Model model = new Model();
    private boolean missed;

    public Memory() {
        setPreferredSize(new Dimension(560, 640));
        addMouseListener(new MouseAdapter() {
            public void mousePressed(MouseEvent e) {
                for (int cell = 0; cell < 16; cell++) {
                    if (!boxOf(cell).contains(e.getPoint())) continue;
                    if (missed) model.hideMiss();
                    missed = model.pick(cell % 4 * 100, cell / 4 * 100);
                }
                repaint();
            }
        });
    }

    private Rectangle boxOf(int cell) {
        return new Rectangle(25 + cell % 4 * 130, 25 + cell / 4 * 150, 120, 140);
    }

    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        for (int cell = 0; cell < 16; cell++) {
            g.setColor(model.colorOf(cell) == null ? Color.GRAY : model.colorOf(cell));
            ((Graphics2D) g).fill(boxOf(cell));
        }
    }
}
