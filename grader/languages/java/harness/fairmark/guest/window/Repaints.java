package fairmark.guest.window;

import fairmark.guest.Clock;
import fairmark.guest.World;
import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.LinkedHashMap;
import java.util.Map;

/** Calls to repaint. As in AWT and Swing, they are merged and carried out when the event thread is next free. */
final class Repaints {
    /** An animation is held to a frame rate, and to a lower one once a request has shown plenty of it. */
    private static final int IMMEDIATE_FRAMES = 8, QUICK_FRAMES = 64;
    private static final int QUICK_MILLISECONDS = 16, SLOW_MILLISECONDS = 250;

    private final Stage stage;
    private Map<Component, Rectangle> dirty = new LinkedHashMap<>();
    private Clock.Event nextFrame;
    private boolean isPainting;
    private int request;
    private int framesInRequest;

    Repaints(Stage stage) {
        this.stage = stage;
    }

    void request(Component component, Rectangle area) {
        if (area.isEmpty() || !stage.isAncestorOf(component)) return;
        World world = World.current;
        if (request != world.requests()) framesInRequest = 0;
        request = world.requests();
        if (dirty.isEmpty() || framesInRequest == 0) {
            world.clock.cancel(nextFrame);
            framesInRequest++;
            int delay = framesInRequest <= QUICK_FRAMES ? QUICK_MILLISECONDS : SLOW_MILLISECONDS;
            nextFrame = world.clock.later(framesInRequest <= IMMEDIATE_FRAMES ? 0 : delay, this::paint);
        }
        dirty.merge(component, area, Rectangle::union);
    }

    /** The first painting, which the system asks for: it clears and calls paint, never update. */
    void expose(Component component) {
        dirty.keySet().removeIf(each -> each == component || !(each instanceof Panel));
        Graphics graphics = component.getGraphics();
        graphics.clearRect(0, 0, component.getWidth(), component.getHeight());
        World.current.runHandler(() -> component.paint(graphics));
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
