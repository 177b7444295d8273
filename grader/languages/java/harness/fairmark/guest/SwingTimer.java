package fairmark.guest;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import javax.swing.Timer;

/** javax.swing.Timer on the virtual clock. */
public class SwingTimer extends Timer {
    private Clock.Event next;

    public SwingTimer(int delay, ActionListener listener) {
        super(delay, listener);
    }

    @Override
    public void start() {
        if (next == null) fireAfter(getInitialDelay());
    }

    @Override
    public void stop() {
        World.current.clock.cancel(next);
        next = null;
    }

    @Override
    public boolean isRunning() {
        return next != null;
    }

    private void fireAfter(int delay) {
        next = World.current.clock.later(Math.max(1, delay), () -> {
            next = null;
            if (isRepeats()) fireAfter(getDelay());
            fireActionPerformed(new ActionEvent(this, 0, getActionCommand()));
        });
    }
}
