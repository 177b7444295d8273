package fairmark.guest.window;

import java.awt.*;
import javax.swing.*;

/** Stands in for Swing's JFrame. */
public class JFrame extends Frame implements RootPaneHolder, WindowConstants {

    protected JRootPane rootPane = new JRootPane();

    public JFrame() {
        this("");
    }

    public JFrame(String title) {
        super(title);
        setBackground(UIManager.getColor("control"));
        super.addImpl(rootPane, BorderLayout.CENTER, -1);
    }

    public static void setDefaultLookAndFeelDecorated(boolean isDecorated) {}

    public void setDefaultCloseOperation(int operation) {}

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
