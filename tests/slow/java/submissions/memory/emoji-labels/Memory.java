// Sample student. Sixteen labels that show emoji, under a count of the clicks.
import java.awt.*;
import java.awt.event.*;
import javax.swing.*;

public class Memory extends JPanel {
    private static final String[] FACES = {"🐶", "🐱", "🐭", "🐹", "🐰", "🦊", "🐻", "⭐"};
    private final Model model = new Model();
    private final JLabel[] labels = new JLabel[16];
    private final JLabel score = new JLabel("No clicks");
    private boolean missed;
    private int clicks;

    public Memory() {
        super(new BorderLayout());
        JPanel grid = new JPanel(new GridLayout(4, 4));
        for (int i = 0; i < 16; i++) {
            int cell = i;
            labels[i] = new JLabel("?", SwingConstants.CENTER);
            labels[i].setFont(new Font("Segoe UI Emoji", Font.PLAIN, 40));
            labels[i].addMouseListener(new MouseAdapter() {
                public void mouseClicked(MouseEvent e) {
                    pick(cell);
                }
            });
            grid.add(labels[i]);
        }
        add(score, BorderLayout.NORTH);
        add(grid);
    }

    private void pick(int cell) {
        if (missed) model.hideMiss();
        missed = model.pick(cell % 4 * 100, cell / 4 * 100);
        score.setText("Clicks: " + ++clicks);
        for (int i = 0; i < 16; i++) labels[i].setText(model.colorOf(i) == null ? "?" : FACES[model.board[i / 4][i % 4]]);
    }
}
