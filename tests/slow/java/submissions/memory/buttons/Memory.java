// Sample student. Sixteen buttons that change colour, and a java.util.Timer.
import java.awt.*;
import java.util.TimerTask;
import javax.swing.*;

public class Memory extends JPanel {
    private final Model model = new Model();
    private final JButton[] buttons = new JButton[16];

    public Memory() {
        setLayout(new GridLayout(4, 4));
        for (int i = 0; i < 16; i++) {
            int cell = i;
            buttons[i] = new JButton("?");
            buttons[i].addActionListener(e -> pick(cell));
            add(buttons[i]);
        }
        refresh();
    }

    private void pick(int cell) {
        if (model.pick(cell % 4 * 100, cell / 4 * 100)) {
            new java.util.Timer().schedule(new TimerTask() {
                public void run() {
                    model.hideMiss();
                    SwingUtilities.invokeLater(() -> refresh());
                }
            }, 600);
        }
        refresh();
    }

    private void refresh() {
        for (int i = 0; i < 16; i++) buttons[i].setBackground(model.colorOf(i) == null ? Color.WHITE : model.colorOf(i));
    }
}
