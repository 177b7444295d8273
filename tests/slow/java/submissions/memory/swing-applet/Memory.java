// Sample student. A JApplet with a label above its board, and a Swing timer.
import java.awt.*;
import java.awt.event.*;
import javax.swing.*;

public class Memory extends JApplet {
    private final Model model = new Model();
    private final JLabel status = new JLabel("Find the pairs");

    public void init() {
        try {
            SwingUtilities.invokeAndWait(this::build);
        } catch (Exception e) {
            e.printStackTrace();
        }
    }

    private void build() {
        JPanel panel = new JPanel() {
            protected void paintComponent(Graphics g) {
                super.paintComponent(g);
                model.draw(g);
            }
        };
        panel.setPreferredSize(new Dimension(400, 400));
        Timer timer = new Timer(800, e -> {
            model.hideMiss();
            panel.repaint();
        });
        timer.setRepeats(false);
        panel.addMouseListener(new MouseAdapter() {
            public void mouseClicked(MouseEvent e) {
                if (SwingUtilities.isLeftMouseButton(e) && model.pick(e.getX(), e.getY())) timer.restart();
                status.setText(model.isWon() ? "You win!" : "Keep going");
                repaint();
            }
        });
        add(status, BorderLayout.NORTH);
        getContentPane().add(panel, BorderLayout.CENTER);
    }
}
