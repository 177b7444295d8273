package fairmark.guest.window;

import fairmark.guest.World;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.event.MouseEvent;

/** Clicks. AWT itself turns them into calls of handleEvent, mouseDown and mouseUp where there is no listener. */
public final class Mouse {
    private static final int[] CLICK =
        {MouseEvent.MOUSE_MOVED, MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED, MouseEvent.MOUSE_CLICKED};

    private Mouse() {}

    public static void click(Component shown, int x, int y) {
        Component found = receiverIn(shown, new Point(x, y));
        Component receiver = found == null ? shown : found;
        Point origin = Stage.originOf(receiver);
        for (int id : CLICK) {
            int held = id == MouseEvent.MOUSE_PRESSED ? MouseEvent.BUTTON1_DOWN_MASK : 0;
            boolean isMove = id == MouseEvent.MOUSE_MOVED;
            MouseEvent event = new MouseEvent(receiver, id, 0, held, x - origin.x, y - origin.y, x, y,
                isMove ? 0 : 1, false, isMove ? MouseEvent.NOBUTTON : MouseEvent.BUTTON1);
            World.current.runHandler(() -> receiver.dispatchEvent(event));
            if (id == MouseEvent.MOUSE_RELEASED && receiver instanceof Control.Button button) {
                World.current.runHandler(button::press);
            }
            // A release and its click are queued together, so nothing is painted between them.
            if (id != MouseEvent.MOUSE_RELEASED) World.current.clock.advance(0);
        }
    }

    public static boolean hasListeners(Component component) {
        for (Component each : Stage.componentsIn(component)) {
            if (each.getMouseListeners().length > 0 || each instanceof Control.Button) return true;
        }
        return false;
    }

    /** A lightweight component without listeners lets the click through to what lies behind it. */
    private static Component receiverIn(Component component, Point point) {
        Point origin = Stage.originOf(component);
        if (!component.isVisible() || !component.contains(point.x - origin.x, point.y - origin.y)) return null;
        if (component instanceof Container container) {
            for (Component child : container.getComponents()) {
                Component receiver = receiverIn(child, point);
                if (receiver != null) return receiver;
            }
        }
        return component instanceof Panel || component.getMouseListeners().length > 0 ? component : null;
    }
}
