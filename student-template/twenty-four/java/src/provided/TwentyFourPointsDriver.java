import javax.swing.SwingUtilities;

/** Provided and locked: starts the game. */
public class TwentyFourPointsDriver {
    public static void main(String[] args) {
        System.setProperty("awt.useSystemAAFontSettings", "on");
        SwingUtilities.invokeLater(() -> new TwentyFourPointsFrame().setVisible(true));
    }
}
