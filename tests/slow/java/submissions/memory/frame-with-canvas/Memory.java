// Sample student. A JFrame around a double-buffered Canvas, with a thread that hides a miss.
import java.awt.*;
import java.awt.event.*;
import javax.swing.JFrame;

public class Memory extends JFrame {
    private final Model model = new Model();

    public Memory() {
        super("Memory");
        Canvas canvas = new Table();
        canvas.setSize(400, 400);
        add(canvas);
        add(new Button("Again"), BorderLayout.SOUTH);
        pack();
        setResizable(false);
        setVisible(true);
    }

    private class Table extends Canvas {
        private Image buffer;

        Table() {
            addMouseListener(new MouseAdapter() {
                public void mousePressed(MouseEvent e) {
                    if (model.pick(e.getX(), e.getY())) new Thread(Table.this::hideLater).start();
                    repaint();
                }
            });
        }

        private synchronized void hideLater() {
            try {
                Thread.sleep(700);
            } catch (InterruptedException e) {
                return;
            }
            model.hideMiss();
            repaint();
        }

        public void update(Graphics g) {
            paint(g);
        }

        public synchronized void paint(Graphics g) {
            if (buffer == null) buffer = createImage(getWidth(), getHeight());
            Graphics hidden = buffer.getGraphics();
            hidden.clearRect(0, 0, 400, 400);
            model.draw(hidden);
            g.drawImage(buffer, 0, 0, this);
        }
    }
}
