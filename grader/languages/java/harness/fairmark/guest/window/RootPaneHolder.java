package fairmark.guest.window;

import java.awt.Component;
import java.awt.Container;
import javax.swing.JLayeredPane;
import javax.swing.JMenuBar;
import javax.swing.RootPaneContainer;

/** What JFrame and JApplet both leave to their root pane. */
public interface RootPaneHolder extends RootPaneContainer {
    @Override
    default Container getContentPane() {
        return getRootPane().getContentPane();
    }

    @Override
    default void setContentPane(Container pane) {
        getRootPane().setContentPane(pane);
    }

    @Override
    default JLayeredPane getLayeredPane() {
        return getRootPane().getLayeredPane();
    }

    @Override
    default void setLayeredPane(JLayeredPane pane) {
        getRootPane().setLayeredPane(pane);
    }

    @Override
    default Component getGlassPane() {
        return getRootPane().getGlassPane();
    }

    @Override
    default void setGlassPane(Component pane) {
        getRootPane().setGlassPane(pane);
    }

    default JMenuBar getJMenuBar() {
        return getRootPane().getJMenuBar();
    }

    default void setJMenuBar(JMenuBar bar) {
        getRootPane().setJMenuBar(bar);
    }
}
