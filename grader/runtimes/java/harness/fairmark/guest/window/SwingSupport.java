package fairmark.guest.window;

import fairmark.guest.World;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Rectangle;
import javax.swing.*;
import javax.swing.plaf.ComponentUI;
import javax.swing.plaf.basic.BasicButtonUI;
import javax.swing.plaf.basic.BasicLabelUI;

/** Sends Swing's repaints to the stage, and keeps its labels and buttons from drawing text. */
public final class SwingSupport extends RepaintManager {
    public static void install() {
        SwingSupport manager = new SwingSupport();
        manager.setDoubleBufferingEnabled(false);
        RepaintManager.setCurrentManager(manager);
        UIManager.put("LabelUI", BlankLabel.class.getName());
        UIManager.put("ButtonUI", BlankButton.class.getName());
    }

    static boolean paints(Component component, Rectangle area) {
        if (!(component instanceof JComponent swing)) return false;
        swing.paintImmediately(area);
        return true;
    }

    @Override
    public void addDirtyRegion(JComponent component, int x, int y, int width, int height) {
        if (Stage.holding(component) != null) Stage.repaints().request(component, new Rectangle(x, y, width, height));
    }

    /** The stage is laid out before every painting. */
    @Override
    public void addInvalidComponent(JComponent component) {
        component.repaint();
    }

    public static final class BlankLabel extends BasicLabelUI {
        public static ComponentUI createUI(JComponent label) {
            return new BlankLabel();
        }

        @Override
        protected void paintEnabledText(JLabel label, Graphics graphics, String text, int x, int y) {
            World.current.noteText(text);
        }

        @Override protected void paintDisabledText(JLabel label, Graphics graphics, String text, int x, int y) {}
    }

    public static final class BlankButton extends BasicButtonUI {
        public static ComponentUI createUI(JComponent button) {
            return new BlankButton();
        }

        @Override protected void paintText(Graphics graphics, AbstractButton button, Rectangle area, String text) {}
    }
}
