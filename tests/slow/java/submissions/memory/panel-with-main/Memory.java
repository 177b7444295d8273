// Sample student. A JPanel that only its main method makes clickable, and a dialog that shows a miss.
import java.awt.*;
import java.awt.event.*;
import javax.swing.*;

public class Memory extends JPanel {
    private final Model model = new Model();
    private int[][] board = model.board;

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            Memory game = new Memory();
            game.addMouseListener(new MouseAdapter() {
                public void mousePressed(MouseEvent e) {
                    game.clicked(e.getPoint());
                }
            });
            JFrame frame = new JFrame("Memory");
            frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
            frame.add(game);
            frame.setSize(400, 422);
            frame.setLocationRelativeTo(null);
            frame.setVisible(true);
        });
    }

    private void clicked(Point at) {
        repaint();
        if (model.pick(at.x, at.y)) {
            JOptionPane.showMessageDialog(this, "No match");
            model.hideMiss();
            repaint();
        }
    }

    public void paintComponent(Graphics g) {
        super.paintComponent(g);
        model.draw(g);
    }
}
