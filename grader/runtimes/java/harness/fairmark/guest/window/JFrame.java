package fairmark.guest.window;

import java.awt.*;
import javax.swing.*;

/** Stands in for Swing's JFrame. */
public class JFrame extends Frame implements RootPaneContainer, WindowConstants {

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
