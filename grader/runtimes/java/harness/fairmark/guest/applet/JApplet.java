package fairmark.guest.applet;

import java.awt.*;
import javax.swing.*;

/** Stands in for Swing's JApplet. */
public class JApplet extends Applet implements RootPaneContainer {

    protected JRootPane rootPane = new JRootPane();

    public JApplet() {
        super.setLayout(new BorderLayout());
        super.addImpl(rootPane, BorderLayout.CENTER, -1);
    }

    /** Unlike AWT, Swing does not clear first. */
    @Override
    public void update(Graphics graphics) {
        paint(graphics);
    }

    @Override
    protected void addImpl(Component child, Object where, int index) {
        getContentPane().add(child, where, index);
    }

    @Override
    public void remove(Component child) {
        getContentPane().remove(child);
    }

    @Override
    public void setLayout(LayoutManager layout) {
        getContentPane().setLayout(layout);
    }

    @Override
    public JRootPane getRootPane() {
        return rootPane;
    }

    @Override
    public Container getContentPane() {
        return rootPane.getContentPane();
    }

    @Override
    public void setContentPane(Container pane) {
        rootPane.setContentPane(pane);
    }

    @Override
    public JLayeredPane getLayeredPane() {
        return rootPane.getLayeredPane();
    }

    @Override
    public void setLayeredPane(JLayeredPane pane) {
        rootPane.setLayeredPane(pane);
    }

    @Override
    public Component getGlassPane() {
        return rootPane.getGlassPane();
    }

    @Override
    public void setGlassPane(Component pane) {
        rootPane.setGlassPane(pane);
    }

    public JMenuBar getJMenuBar() {
        return rootPane.getJMenuBar();
    }

    public void setJMenuBar(JMenuBar bar) {
        rootPane.setJMenuBar(bar);
    }
}
