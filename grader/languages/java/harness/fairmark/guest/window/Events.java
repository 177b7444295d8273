package fairmark.guest.window;

import fairmark.guest.Replaces;
import fairmark.guest.World;
import java.awt.EventQueue;
import javax.swing.SwingUtilities;

/** The event queue on the virtual clock. */
public final class Events {
    private Events() {}

    @Replaces(SwingUtilities.class)
    public static void invokeLater(Runnable work) {
        World.current.clock.later(0, work);
    }

    @Replaces(value = EventQueue.class, named = "invokeLater")
    public static void enqueue(Runnable work) {
        invokeLater(work);
    }

    /** Threads take turns, so the caller can do the work itself. */
    @Replaces(SwingUtilities.class)
    public static void invokeAndWait(Runnable work) {
        work.run();
    }

    @Replaces(value = EventQueue.class, named = "invokeAndWait")
    public static void enqueueAndWait(Runnable work) {
        work.run();
    }

    static void repaintNow() {
        if (World.current.repaint != null) World.current.repaint.run();
    }
}
