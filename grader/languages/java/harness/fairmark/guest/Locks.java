package fairmark.guest;

import java.util.*;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.*;
import java.util.function.BooleanSupplier;

/** Locks for threads that take turns. One that waited on a real lock would keep the turn from the lock's holder. */
public final class Locks {

    private record Hold(Thread thread, Object monitor) {}

    private static final class Signals {
        ReentrantLock lock;
        long count;
    }

    /** In the order in which they were taken. */
    private final List<Hold> holds = new ArrayList<>();
    private final Map<Object, Deque<Thread>> lines = new IdentityHashMap<>();
    private final Map<Condition, Signals> conditions = new IdentityHashMap<>();
    /** False where `synchronized` is ignored, as in a game whose thread sleeps with a lock that a click needs. */
    boolean keepsMonitors;

    /** Starts every synchronized block and method. */
    public static <T> T enter(T monitor) {
        Locks locks = World.current.locks;
        if (!locks.keepsMonitors) return monitor;
        Hold hold = new Hold(Thread.currentThread(), Objects.requireNonNull(monitor));
        locks.waitInLine(monitor, () -> locks.isFree(hold));
        locks.holds.add(hold);
        return monitor;
    }

    public static void leave() {
        List<Hold> holds = World.current.locks.holds;
        int last = holds.size() - 1;
        while (last >= 0 && holds.get(last).thread != Thread.currentThread()) last--;
        if (last >= 0) holds.remove(last);
    }

    /** Gives up a monitor for a wait. What is returned takes it back, and keeps the order of this thread's holds. */
    Runnable release(Object monitor) {
        Thread waiting = Thread.currentThread();
        List<Hold> own = holds.stream().filter(hold -> hold.thread == waiting).toList();
        holds.removeIf(hold -> hold.thread == waiting && hold.monitor == monitor);
        return () -> {
            if (own.isEmpty()) return;
            enter(monitor);
            holds.removeIf(hold -> hold.thread == waiting);
            holds.addAll(own);
        };
    }

    void clear() {
        holds.clear();
        lines.clear();
    }

    /** Only the first in line is woken, since waking all of a thousand threads for each turn takes minutes. */
    private void waitInLine(Object lock, BooleanSupplier isFree) {
        if (isFree.getAsBoolean()) return;
        Deque<Thread> line = lines.computeIfAbsent(lock, key -> new ArrayDeque<>());
        Thread waiting = Thread.currentThread();
        line.add(waiting);
        do World.current.clock.await(Clock.FOREVER, () -> line.peek() == waiting && isFree.getAsBoolean());
        while (!isFree.getAsBoolean());
        line.remove(waiting);
    }

    private boolean isFree(Hold wanted) {
        for (Hold hold : holds) {
            if (hold.monitor == wanted.monitor && hold.thread != wanted.thread) return false;
        }
        return true;
    }

    @Replaces(value = Lock.class, named = { "lock", "lockInterruptibly" }, evenForSuper = false)
    public static void lock(Lock lock) {
        if (isOwn(lock)) {
            lock.lock();
            return;
        }
        while (!lock.tryLock()) {
            Steps.step();
            if (lock instanceof ReentrantLock plain) World.current.locks.waitInLine(lock, () -> !plain.isLocked());
            else World.current.clock.sleep(1);
        }
    }

    @Replaces(value = Lock.class, evenForSuper = false)
    public static Condition newCondition(Lock lock) {
        Condition condition = lock.newCondition();
        if (lock instanceof ReentrantLock plain) World.current.locks.conditions.computeIfAbsent(condition, key -> new Signals()).lock = plain;
        return condition;
    }

    @Replaces(value = Condition.class, evenForSuper = false)
    public static void await(Condition condition) throws InterruptedException {
        Signals signals = World.current.locks.conditions.get(condition);
        if (signals == null || !signals.lock.isHeldByCurrentThread()) {
            condition.await();
            return;
        }
        long seen = signals.count;
        int depth = signals.lock.getHoldCount();
        for (int left = depth; left > 0; left--) signals.lock.unlock();
        try {
            Threads.await(Clock.FOREVER, () -> signals.count != seen);
        } finally {
            for (int left = depth; left > 0; left--) lock(signals.lock);
        }
    }

    /** Java lets a waiting thread wake without cause, so a signal may wake them all. */
    @Replaces(value = Condition.class, named = { "signal", "signalAll" }, evenForSuper = false)
    public static void signal(Condition condition) {
        condition.signalAll();
        Signals signals = World.current.locks.conditions.get(condition);
        if (signals != null) signals.count++;
    }

    @Replaces(value = Semaphore.class, evenForSuper = false)
    public static void acquire(Semaphore semaphore) throws InterruptedException {
        until(() -> semaphore.availablePermits() > 0);
        semaphore.acquire();
    }

    @Replaces(value = BlockingQueue.class, evenForSuper = false)
    public static Object take(BlockingQueue<?> queue) throws InterruptedException {
        if (!isOwn(queue)) until(() -> !queue.isEmpty());
        return queue.take();
    }

    @Replaces(value = BlockingQueue.class, evenForSuper = false)
    public static Object poll(BlockingQueue<?> queue, long timeout, TimeUnit unit) throws InterruptedException {
        if (isOwn(queue)) return queue.poll(timeout, unit);
        if (queue.isEmpty()) Threads.await(unit.toMillis(timeout), () -> !queue.isEmpty());
        return queue.poll();
    }

    @Replaces(value = BlockingQueue.class, evenForSuper = false)
    public static void put(BlockingQueue<Object> queue, Object item) throws InterruptedException {
        if (!isOwn(queue)) until(() -> queue.remainingCapacity() > 0);
        queue.put(item);
    }

    /** Another thread may have its turn between the waking and this one's. */
    private static void until(BooleanSupplier isReady) throws InterruptedException {
        while (!isReady.getAsBoolean()) Threads.await(Clock.FOREVER, isReady);
    }

    /** A student's own lock or queue waits in its own way. */
    private static boolean isOwn(Object value) {
        return value.getClass().getClassLoader() != null;
    }
}
