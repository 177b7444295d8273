package fairmark.guest;

import java.util.Date;
import java.util.Timer;
import java.util.TimerTask;

/** java.util.Timer on the virtual clock. */
public class UtilTimer extends Timer {
    private final boolean isDaemon;
    private boolean isCancelled;

    public UtilTimer(boolean isDaemon) {
        super("fairmark-timer", true);
        // Ends the real thread that every Timer starts.
        super.cancel();
        this.isDaemon = isDaemon;
    }

    public UtilTimer() { this(false); }
    public UtilTimer(String name) { this(); }
    public UtilTimer(String name, boolean isDaemon) { this(isDaemon); }

    @Override public void schedule(TimerTask task, long delay) { plan(task, delay, 0); }
    @Override public void schedule(TimerTask task, Date time) { plan(task, delayUntil(time), 0); }
    @Override public void schedule(TimerTask task, long delay, long period) { plan(task, delay, period); }
    @Override public void schedule(TimerTask task, Date time, long period) { plan(task, delayUntil(time), period); }
    @Override public void scheduleAtFixedRate(TimerTask task, long delay, long period) { plan(task, delay, period); }
    @Override public void scheduleAtFixedRate(TimerTask task, Date time, long period) { schedule(task, time, period); }

    @Override
    public void cancel() {
        isCancelled = true;
    }

    @Replaces(value = TimerTask.class, named = "cancel")
    public static boolean cancelTask(TimerTask task) {
        return World.current.cancelledTasks.add(task);
    }

    private void plan(TimerTask task, long delay, long period) {
        if (isCancelled) throw new IllegalStateException("Timer already cancelled.");
        World.current.clock.startLater(delay, isDaemon, () -> {
            while (!isCancelled && !World.current.cancelledTasks.contains(task)) {
                task.run();
                if (period <= 0) return;
                World.current.clock.sleep(period);
            }
        });
    }

    private static long delayUntil(Date time) {
        return Math.max(0, time.getTime() - Time.currentTimeMillis());
    }
}
