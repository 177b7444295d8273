package fairmark.guest.window;

import fairmark.guest.World;
import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.LinkedHashMap;
import java.util.Map;

/** Calls to repaint. As in AWT and Swing, they are merged and carried out when the event thread is next free. */
final class Repaints {
    /** A paint that always asks for another is an animation, and after this many is held to a frame rate. */
    private static final int MAX_CHAINED = 4;
    private static final int FRAME_MILLISECONDS = 40;

    private final Stage stage;
    private Map<Component, Rectangle> dirty = new LinkedHashMap<>();
    private boolean isPainting;
    private int chained;

    Repaints(Stage stage) {
        this.stage = stage;
    }

    void request(Component component, Rectangle area) {
        if (area.isEmpty() || !stage.isAncestorOf(component)) return;
        if (!isPainting) chained = 0;
        if (dirty.isEmpty() || !isPainting) {
            World.current.clock.later(chained++ < MAX_CHAINED ? 0 : FRAME_MILLISECONDS, this::paint);
        }
        dirty.merge(component, area, Rectangle::union);
    }

    /** The first painting, which the system asks for: it clears and calls paint, never update. */
    void expose(Component component) {
        dirty.keySet().removeIf(each -> each == component || !(each instanceof Panel));
        if (component instanceof Panel || component.getParent() == stage) {
            Graphics graphics = component.getGraphics();
            graphics.clearRect(0, 0, component.getWidth(), component.getHeight());
            World.current.runHandler(() -> component.paint(graphics));
        }
        if (component instanceof Container container) exposePanelsIn(container);
    }

    private void exposePanelsIn(Container container) {
        for (Component child : container.getComponents()) {
            if (!child.isVisible()) continue;
            if (child instanceof Panel) expose(child);
            else if (child instanceof Container inner) exposePanelsIn(inner);
        }
    }

    void paint() {
        if (isPainting || dirty.isEmpty()) return;
        stage.validate();
        Map<Component, Rectangle> due = dirty;
        dirty = new LinkedHashMap<>();
        isPainting = true;
        try {
            due.forEach((component, area) -> World.current.runHandler(() -> update(component, area)));
        } finally {
            isPainting = false;
        }
    }

    private static void update(Component component, Rectangle area) {
        if (!component.isShowing()) return;
        if (!(component instanceof Panel) && SwingSupport.paints(component, area)) return;
        Graphics graphics = component.getGraphics();
        graphics.clipRect(area.x, area.y, area.width, area.height);
        if (component.isLightweight()) graphics.clearRect(area.x, area.y, area.width, area.height);
        component.update(graphics);
    }
}
