package fairmark.guest;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Thread, wait and notify on the virtual clock. */
public final class Threads {
    private static final String BUILDER = "java.lang.Thread$Builder";

    /** What the event thread waits to be notified on, or null. */
    private static Object awaitedByEventThread;

    private Threads() {}

    @Replaces(Thread.class)
    public static void start(Thread thread) {
        Strand.launch(thread);
    }

    @Replaces(Thread.class)
    public static Thread startVirtualThread(Runnable task) throws ReflectiveOperationException {
        return start(Thread.class.getMethod("ofVirtual").invoke(null), task);
    }

    @Replaces(value = Object.class, owner = BUILDER)
    public static Thread start(Object builder, Runnable task) {
        Thread thread = unstarted(builder, task);
        start(thread);
        return thread;
    }

    /** A virtual thread's run method does nothing, so its task is kept for the strand that will carry it. */
    @Replaces(value = Object.class, owner = BUILDER)
    public static Thread unstarted(Object builder, Runnable task) {
        try {
            Thread thread = (Thread) Class.forName(BUILDER).getMethod("unstarted", Runnable.class).invoke(builder, task);
            World.current.tasks.put(thread, task);
            return thread;
        } catch (ReflectiveOperationException failure) {
            throw new IllegalArgumentException(failure.getCause());
        }
    }

    @Replaces(value = Object.class, owner = BUILDER)
    public static ThreadFactory factory(Object builder) {
        return task -> unstarted(builder, task);
    }

    @Replaces(Thread.class)
    public static boolean join(Thread thread, Duration duration) throws InterruptedException {
        join(thread, Math.max(1, duration.toMillis()));
        return !isAlive(thread);
    }

    @Replaces(value = CountDownLatch.class, named = "await")
    public static void awaitLatch(CountDownLatch latch) throws InterruptedException {
        awaitLatch(latch, Clock.FOREVER, TimeUnit.MILLISECONDS);
    }

    @Replaces(value = CountDownLatch.class, named = "await")
    public static boolean awaitLatch(CountDownLatch latch, long timeout, TimeUnit unit) throws InterruptedException {
        if (latch.getCount() > 0) await(unit.toMillis(timeout), () -> latch.getCount() == 0);
        return latch.getCount() == 0;
    }

    @Replaces(Thread.class)
    public static Thread currentThread() {
        return Strand.isCurrent() ? Strand.current().thread : Thread.currentThread();
    }

    @Replaces(Thread.class)
    public static boolean isAlive(Thread thread) {
        return World.current.threads.containsKey(thread) || thread.isAlive();
    }

    @Replaces(Thread.class)
    public static void sleep(long milliseconds) throws InterruptedException {
        if (milliseconds < 0) throw new IllegalArgumentException("timeout value is negative");
        await(milliseconds, () -> false);
    }

    @Replaces(Thread.class)
    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
        sleep(milliseconds);
    }

    @Replaces(Thread.class)
    public static void sleep(Duration duration) throws InterruptedException {
        sleep(duration.toMillis());
    }

    @Replaces(TimeUnit.class)
    public static void sleep(TimeUnit unit, long duration) throws InterruptedException {
        sleep(Math.max(0, unit.toMillis(duration)));
    }

    @Replaces(value = Thread.class, named = {"yield", "onSpinWait"})
    public static void giveWay() {
        World.current.clock.takeTurns();
    }

    @Replaces(Thread.class)
    public static void join(Thread thread) throws InterruptedException {
        join(thread, 0);
    }

    @Replaces(Thread.class)
    public static void join(Thread thread, long milliseconds) throws InterruptedException {
        await(milliseconds == 0 ? Clock.FOREVER : milliseconds, () -> !isAlive(thread));
    }

    @Replaces(Thread.class)
    public static void interrupt(Thread thread) {
        Strand strand = World.current.threads.get(thread);
        if (strand != null) strand.isInterrupted = true;
    }

    @Replaces(Thread.class)
    public static boolean isInterrupted(Thread thread) {
        Strand strand = World.current.threads.get(thread);
        return strand != null && strand.isInterrupted;
    }

    @Replaces(Thread.class)
    public static boolean interrupted() {
        boolean was = isInterrupted(currentThread());
        if (was) Strand.current().isInterrupted = false;
        return was;
    }

    @Replaces(value = Object.class, named = "wait")
    public static void waitOn(Object monitor) throws InterruptedException {
        waitOn(monitor, 0);
    }

    @Replaces(value = Object.class, named = "wait")
    public static void waitOn(Object monitor, long milliseconds) throws InterruptedException {
        Strand strand = Strand.isCurrent() ? Strand.current() : null;
        if (strand == null) awaitedByEventThread = monitor;
        else strand.awaited = monitor;
        long timeout = milliseconds == 0 ? Clock.FOREVER : milliseconds;
        Runnable takeBack = World.current.locks.release(monitor);
        try {
            await(timeout, () -> (strand == null ? awaitedByEventThread : strand.awaited) == null);
        } finally {
            if (Steps.halted() == null) takeBack.run();
        }
    }

    /** Java lets a waiting thread wake without cause, so notify may wake them all. */
    @Replaces(value = Object.class, named = {"notify", "notifyAll"})
    public static void wake(Object monitor) {
        if (awaitedByEventThread == monitor) awaitedByEventThread = null;
        for (Strand strand : World.current.threads.values()) {
            if (strand.awaited == monitor) strand.awaited = null;
        }
    }

    static void await(long milliseconds, BooleanSupplier done) throws InterruptedException {
        Thread waiting = currentThread();
        World.current.clock.await(milliseconds, () -> isInterrupted(waiting) || done.getAsBoolean());
        if (interrupted()) throw new InterruptedException("sleep interrupted");
    }
}
