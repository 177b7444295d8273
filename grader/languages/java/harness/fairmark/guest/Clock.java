package fairmark.guest;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Virtual time. Requests run on the event thread, which also gives each other thread its turns. */
public final class Clock {

    public static final long FOREVER = Long.MAX_VALUE / 4;
    private static final long EARLIEST_START = 1_600_000_000_000L;
    private static final int BUSY_TURN_MILLISECONDS = 10;
    private static final int CATCH_UP_ROUNDS = 4;
    private static final int READS_IN_A_BUSY_WAIT = 50;

    /** Only one that `needsEventThread` must wait while that thread sleeps. `early` may be null. */
    public static final class Event {

        private long due;
        private Runnable action;
        private boolean needsEventThread;
        private BooleanSupplier early;
        private boolean keepsAlive;
    }

    private final List<Event> events = new ArrayList<>();
    private long now;
    private long lastReading;
    private int reads;
    /** Told whenever the event thread stops for a while, since a player sees the window then. May be null. */
    public Runnable onPause;

    Clock(long seed) {
        now = EARLIEST_START + (seed >>> 28);
    }

    public Event later(long delay, Runnable action) {
        Event event = schedule(delay, null, action);
        event.needsEventThread = true;
        return event;
    }

    Event schedule(long delay, BooleanSupplier early, Runnable action) {
        Event event = new Event();
        event.due = now + Math.min(delay, FOREVER);
        event.early = early;
        event.action = action;
        events.add(event);
        return event;
    }

    void startLater(long delay, boolean isDaemon, Runnable work) {
        Event event = schedule(delay, null, () -> {
            Thread thread = new Thread(work, "pool-1-thread-1");
            thread.setDaemon(isDaemon);
            Strand.launch(thread);
        });
        event.keepsAlive = !isDaemon;
    }

    /** Daemons aside. */
    boolean willStartThread() {
        for (Event event : events) {
            if (event.keepsAlive) return true;
        }
        return false;
    }

    /** Runs threads and timers until `done` holds or none is left. */
    public void settle(BooleanSupplier done) {
        run(FOREVER, true, () -> done.getAsBoolean() || events.isEmpty());
    }

    public void cancel(Event event) {
        events.remove(event);
    }

    public void advance(long milliseconds) {
        run(now + milliseconds, true, null);
        // A handler that slept has moved the clock further, and may have left a repaint behind it.
        for (int round = 0; round < CATCH_UP_ROUNDS && !events.isEmpty(); round++) run(now, true, null);
    }

    /** Each reading takes a millisecond, so that a loop which waits for the time to change ends. */
    long read() {
        if (++reads % READS_IN_A_BUSY_WAIT == 0) sleep(0);
        return lastReading = ++now;
    }

    boolean wasJustRead(long value) {
        long nanoseconds = lastReading * 1_000_000;
        return (
            lastReading != 0 &&
            (value == lastReading || value == (int) lastReading || value == nanoseconds || value == (int) nanoseconds)
        );
    }

    public void sleep(long milliseconds) {
        await(milliseconds, null);
    }

    /** Lets other threads run until the time is up or `done`, which may be null, holds. */
    public void await(long milliseconds, BooleanSupplier done) {
        if (Strand.isCurrent()) {
            Strand.current().pause(milliseconds, done);
        } else {
            if (onPause != null) onPause.run();
            run(now + Math.min(milliseconds, FOREVER), false, done);
        }
    }

    /** Lets a thread that spins on a flag see another thread set it. */
    void takeTurns() {
        if (Strand.isCurrent()) sleep(BUSY_TURN_MILLISECONDS);
        else if (!World.current.threads.isEmpty()) run(now + 1, false, null);
    }

    private void run(long until, boolean isEventThreadFree, BooleanSupplier done) {
        while (done == null || !done.getAsBoolean()) {
            Event next = next(isEventThreadFree);
            if ((next == null ? until : Math.min(until, next.due)) >= FOREVER) {
                throw Steps.halt("time-limit", "no answer, because the code waits for something that never happens");
            }
            if (next == null || next.due > until) {
                now = Math.max(now, until);
                return;
            }
            events.remove(next);
            now = Math.max(now, next.due);
            World.current.runHandler(next.action);
            Steps.throwIfHalted();
        }
    }

    private Event next(boolean isEventThreadFree) {
        Event first = null;
        for (Event event : events) {
            if (event.needsEventThread && !isEventThreadFree) continue;
            if (event.early != null && event.due > now && event.early.getAsBoolean()) event.due = now;
            if (first == null || event.due < first.due) first = event;
        }
        return first;
    }
}
