package fairmark.guest;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;

/** All that student code can observe in one session, besides its own classes. */
public final class World {
    private static final int MAX_TEXTS = 50, MAX_TEXT_LENGTH = 200;
    /** The budget for allocation follows the steps, and a test library that is not yet loaded spends from it. */
    private static final long STEPS_WORTH_OF_JUNIT = 1_000_000;

    public static World current;

    public final Clock clock;
    public final Disk disk;
    final SplittableRandom seeds;
    final SplittableRandom hashes;
    final Chance.Generator shared;
    final Map<Thread, Strand> threads = new IdentityHashMap<>();
    /** What the threads that a builder made are to run. */
    final Map<Thread, Runnable> tasks = new IdentityHashMap<>();
    final Set<Object> cancelledTasks = Collections.newSetFromMap(new IdentityHashMap<>());
    /** What was written on the window during this request. */
    public final Set<String> texts = new LinkedHashSet<>();
    /** Carries out the repaints that are waiting. Null without a window. */
    public Runnable repaint;
    /** The console of a whole program, and what hears of its exit. Both are null otherwise. */
    public Terminal terminal;
    public IntConsumer onExit;
    /** What java.lang.IO reads from, once it has been used. */
    Terminal lineReader;
    final Queue<Thread> shutdownHooks = new ArrayDeque<>();
    /** During this request. */
    public int threadsStarted;
    /** At once, and during one request. */
    int maxThreads = 500, maxStarted = 1000;
    final Locks locks = new Locks();
    private int requests;
    private Throwable uncaught;

    public World(long seed, long stepsPerRequest, long memoryMegabytes, Disk disk) {
        this.disk = disk;
        seeds = new SplittableRandom(seed);
        hashes = seeds.split();
        clock = new Clock(seeds.nextLong());
        current = this;
        shared = new Chance.Generator();
        Steps.startSession(stepsPerRequest);
        Heap.startSession(stepsPerRequest, memoryMegabytes);
    }

    public void startRequest() {
        Steps.startRequest();
        Heap.startRequest();
        threadsStarted = 0;
        texts.clear();
        requests++;
    }

    /** How many have started. */
    public int requests() {
        return requests;
    }

    public void noteText(String text) {
        if (texts.size() < MAX_TEXTS) texts.add(text.substring(0, Math.min(text.length(), MAX_TEXT_LENGTH)));
    }

    /** As in a real window, an exception in a handler or a thread does not stop the others. */
    public void runHandler(Runnable handler) {
        try {
            handler.run();
        } catch (Throwable thrown) {
            Steps.noteLimit(thrown);
            Steps.throwIfHalted();
            if (uncaught == null) uncaught = thrown;
        }
    }

    /** The first exception that left a handler since the last call, or null. */
    public Throwable takeUncaught() {
        Throwable first = uncaught;
        uncaught = null;
        return first;
    }

    /** Lets every thread and timer run that would keep a JVM alive. */
    public void awaitThreads() {
        clock.advance(0);
        if (!isIdle()) clock.await(Clock.FOREVER, this::isIdle);
    }

    private boolean isIdle() {
        for (Thread thread : threads.keySet()) {
            if (!thread.isDaemon()) return false;
        }
        return !clock.willStartThread();
    }

    public void runShutdownHooks() {
        while (!shutdownHooks.isEmpty()) runHandler(shutdownHooks.remove());
    }

    void exiting(int status) {
        if (onExit == null) return;
        runShutdownHooks();
        onExit.accept(status);
    }

    /** Goes on even after a limit has ended the last test. Tests of locking start far more threads than programs do. */
    public void startTest(long steps, long memoryMegabytes) {
        if (Steps.halted() != null) {
            endThreads();
            locks.clear();
        }
        locks.keepsMonitors = true;
        maxThreads = 2000;
        maxStarted = 20_000;
        Steps.startSession(steps);
        Heap.startSession(Math.max(steps, STEPS_WORTH_OF_JUNIT), memoryMegabytes);
        startRequest();
    }

    public void close() {
        endThreads();
        Disk.clearScratch();
    }

    private void endThreads() {
        Steps.halt("early-exit", "the session ended");
        for (Strand strand : threads.values().toArray(new Strand[0])) strand.takeTurn();
    }
}
