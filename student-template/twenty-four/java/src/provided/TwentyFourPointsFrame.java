import javax.swing.JFrame;

/** Provided and locked: the window. */
public class TwentyFourPointsFrame extends JFrame {
    public TwentyFourPointsFrame() {
        super("24-Point Card Game");
        TwentyFourPointsPanel panel = new TwentyFourPointsPanel();
        setContentPane(panel);
        pack();
        setResizable(false);
        setLocationRelativeTo(null);
        setDefaultCloseOperation(EXIT_ON_CLOSE);
        panel.refresh();
    }
}
