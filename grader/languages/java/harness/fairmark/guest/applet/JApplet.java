package fairmark.guest.applet;

import fairmark.guest.window.RootPaneHolder;
import java.awt.*;
import javax.swing.*;

/** Stands in for Swing's JApplet. */
public class JApplet extends Applet implements RootPaneHolder {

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
}
