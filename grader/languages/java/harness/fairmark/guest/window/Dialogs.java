package fairmark.guest.window;

import fairmark.guest.Replaces;
import fairmark.guest.World;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Toolkit;
import javax.swing.Icon;
import javax.swing.JOptionPane;

/** A player who looks at the window behind each dialog, and then closes the dialog without answering. */
public final class Dialogs {

    private static final int READING_MILLISECONDS = 1000;

    private Dialogs() {}

    @Replaces(JOptionPane.class)
    public static void showMessageDialog(Component parent, Object message) {
        dismiss(message);
    }

    @Replaces(JOptionPane.class)
    public static void showMessageDialog(Component parent, Object message, String title, int type) {
        dismiss(message);
    }

    @Replaces(JOptionPane.class)
    public static void showMessageDialog(Component parent, Object message, String title, int type, Icon icon) {
        dismiss(message);
    }

    @Replaces(JOptionPane.class)
    public static int showConfirmDialog(Component parent, Object message) {
        return dismiss(message);
    }

    @Replaces(JOptionPane.class)
    public static int showConfirmDialog(Component parent, Object message, String title, int options) {
        return dismiss(message);
    }

    @Replaces(JOptionPane.class)
    public static int showConfirmDialog(Component parent, Object message, String title, int options, int type) {
        return dismiss(message);
    }

    @Replaces(JOptionPane.class)
    public static int showOptionDialog(
        Component parent,
        Object message,
        String title,
        int options,
        int type,
        Icon icon,
        Object[] choices,
        Object first
    ) {
        return dismiss(message);
    }

    @Replaces(JOptionPane.class)
    public static String showInputDialog(Object message) {
        dismiss(message);
        return "";
    }

    @Replaces(JOptionPane.class)
    public static String showInputDialog(Component parent, Object message) {
        return showInputDialog(message);
    }

    @Replaces(JOptionPane.class)
    public static String showInputDialog(Component parent, Object message, String title, int type) {
        return showInputDialog(message);
    }

    @Replaces(Toolkit.class)
    public static Dimension getScreenSize(Toolkit toolkit) {
        return new Dimension(1280, 800);
    }

    /** The toolkit would print a bell character. */
    @Replaces(Toolkit.class)
    public static void beep(Toolkit toolkit) {}

    /** A modal dialog lets the window behind it repaint. */
    private static int dismiss(Object message) {
        World.current.noteText(String.valueOf(message));
        Events.repaintNow();
        World.current.clock.sleep(READING_MILLISECONDS);
        return JOptionPane.CLOSED_OPTION;
    }
}
