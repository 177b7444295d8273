// Sample student. Sixteen buttons with pictures that were handed in, and a Swing timer.
import java.awt.*;
import javax.swing.*;

public class Memory extends JFrame {
    private final Model model = new Model();
    private final JButton[] buttons = new JButton[16];
    private final Icon[] faces = new Icon[8];

    public Memory() {
        for (int i = 0; i < 8; i++) {
            Image picture = new ImageIcon("images/card" + i + ".png").getImage();
            faces[i] = new ImageIcon(picture.getScaledInstance(80, 80, Image.SCALE_SMOOTH));
        }
        setLayout(new GridLayout(4, 4));
        for (int i = 0; i < 16; i++) {
            int cell = i;
            buttons[i] = new JButton("?");
            buttons[i].addActionListener(e -> pick(cell));
            add(buttons[i]);
        }
        setSize(500, 500);
        setVisible(true);
    }

    private void pick(int cell) {
        if (model.pick(cell % 4 * 100, cell / 4 * 100)) {
            Timer timer = new Timer(600, e -> {
                model.hideMiss();
                refresh();
            });
            timer.setRepeats(false);
            timer.start();
        }
        refresh();
    }

    private void refresh() {
        for (int i = 0; i < 16; i++) {
            boolean isUp = model.colorOf(i) != null;
            buttons[i].setIcon(isUp ? faces[model.board[i / 4][i % 4]] : null);
            buttons[i].setText(isUp ? "" : "?");
        }
    }
}
