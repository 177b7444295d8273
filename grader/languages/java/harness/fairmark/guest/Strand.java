package fairmark.guest;

import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;

/** Carries one student thread. It runs only while the event thread waits for it, so the order never varies. */
final class Strand extends Thread {
    private final World world = World.current;
    private final Semaphore turn = new Semaphore(0);
    private final Semaphore turnOver = new Semaphore(0);
    /** The student's own object, which is never really started. */
    final Thread thread;
    boolean isInterrupted;
    /** What it waits to be notified on, or null. */
    Object awaited;
    /** What it had allocated when that was last looked at. */
    long allocated;
    private boolean hasEnded;

    private Strand(Thread thread) {
        super("fairmark-strand");
        this.thread = thread;
        // The threads that it makes take this from it.
        setDaemon(thread.isDaemon());
    }

    static void launch(Thread thread) {
        World world = World.current;
        if (world.threads.containsKey(thread)) throw new IllegalThreadStateException();
        if (world.threads.size() >= world.maxThreads) {
            throw Steps.halt("memory-limit", "more than " + world.maxThreads + " threads at once");
        }
        if (++world.threadsStarted > world.maxStarted) throw Steps.endless("memory-limit", "starting " + world.maxStarted + " threads");
        Strand strand = new Strand(thread);
        world.threads.put(thread, strand);
        world.clock.schedule(0, null, strand::takeTurn);
    }

    static boolean isCurrent() {
        return Thread.currentThread() instanceof Strand;
    }

    static Strand current() {
        return (Strand) Thread.currentThread();
    }

    @Override
    public void run() {
        turn.acquireUninterruptibly();
        try {
            if (Steps.halted() == null) world.runHandler(world.tasks.getOrDefault(thread, thread));
        } catch (Error halt) {
            // Steps has recorded it, and the event thread throws it next.
        } finally {
            hasEnded = true;
            world.threads.remove(thread);
            world.tasks.remove(thread);
            turnOver.release();
        }
    }

    void takeTurn() {
        if (hasEnded) return;
        // Started late, so that a flood meets its limit before it has cost any real thread.
        if (getState() == State.NEW) {
            if (Steps.halted() != null) return;
            start();
        }
        turn.release();
        turnOver.acquireUninterruptibly();
    }

    void pause(long milliseconds, BooleanSupplier done) {
        Steps.throwIfHalted();
        // Even the shortest wait takes time, or a loop of them would hold the clock still.
        world.clock.schedule(Math.max(1, milliseconds), () -> done != null && done.getAsBoolean(), this::takeTurn);
        turnOver.release();
        turn.acquireUninterruptibly();
        Steps.throwIfHalted();
    }
}
