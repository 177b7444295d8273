import javax.swing.SwingUtilities;

/** Provided and locked: starts the game. */
public class TwentyFourPointsDriver {
    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> new TwentyFourPointsFrame().setVisible(true));
    }
}
