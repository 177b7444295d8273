package fairmark.guest.window;

import fairmark.guest.Replaces;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import javax.swing.*;

/** Sends Swing's repaints to the stage, and gives its labels and buttons a {@link Caption}. */
public final class SwingSupport extends RepaintManager {
    public static void install() {
        SwingSupport manager = new SwingSupport();
        manager.setDoubleBufferingEnabled(false);
        RepaintManager.setCurrentManager(manager);
        UIManager.put("LabelUI", Caption.OfLabel.class.getName());
        UIManager.put("ButtonUI", Caption.OfButton.class.getName());
        UIManager.put("ToggleButtonUI", Caption.OfButton.class.getName());
    }

    static boolean paints(Component component, Rectangle area) {
        if (!(component instanceof JComponent swing)) return false;
        paintImmediately(swing, area);
        return true;
    }

    /** Swing's own gives up unless it finds a real window. What is not opaque is painted by what lies behind it. */
    @Replaces(JComponent.class)
    public static void paintImmediately(JComponent component, Rectangle area) {
        if (Stage.holding(component) == null || !component.isShowing()) return;
        Component painter = component;
        while (!painter.isOpaque() && painter.getParent() instanceof JComponent parent) painter = parent;
        Point from = Stage.originOf(component), to = Stage.originOf(painter);
        Rectangle clip = new Rectangle(area.x + from.x - to.x, area.y + from.y - to.y, area.width, area.height);
        Graphics graphics = painter.getGraphics();
        graphics.clipRect(clip.x, clip.y, clip.width, clip.height);
        if (!painter.isOpaque()) graphics.clearRect(clip.x, clip.y, clip.width, clip.height);
        painter.paint(graphics);
    }

    @Replaces(JComponent.class)
    public static void paintImmediately(JComponent component, int x, int y, int width, int height) {
        paintImmediately(component, new Rectangle(x, y, width, height));
    }

    /** Every machine draws in the same style. */
    @Replaces(UIManager.class)
    public static void setLookAndFeel(String className) {}

    @Override
    public void addDirtyRegion(JComponent component, int x, int y, int width, int height) {
        if (Stage.holding(component) != null) Stage.repaints().request(component, new Rectangle(x, y, width, height));
    }

    /** The stage is laid out before every painting. */
    @Override
    public void addInvalidComponent(JComponent component) {
        component.repaint();
    }
}
