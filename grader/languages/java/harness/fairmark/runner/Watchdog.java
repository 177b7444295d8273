package fairmark.runner;

import fairmark.guest.Steps;
import java.lang.management.ManagementFactory;
import java.util.function.BiConsumer;

/**
 * Ends a request that takes no steps: one that is inside a single library call, or blocked. It goes by processor time,
 * so a busy machine changes nothing.
 */
public final class Watchdog extends Thread {

    private static final long LOOK_MILLISECONDS = 500;
    private static final long MAX_CPU_NANOSECONDS = 5_000_000_000L;
    /** Code that is allowed many steps is not cut short while it takes them, even on a slow processor. */
    private static final long NANOSECONDS_PER_STEP = 200;
    private static final int MAX_BLOCKED_LOOKS = 6;

    private final BiConsumer<String, Thread> abandon;
    private volatile Thread worker;
    private volatile long request;

    /** `abandon` is told why, and which thread is stuck. */
    public Watchdog(BiConsumer<String, Thread> abandon) {
        super("fairmark-watchdog");
        this.abandon = abandon;
        setDaemon(true);
    }

    public void startRequest() {
        request++;
        worker = Thread.currentThread();
    }

    public void endRequest() {
        worker = null;
    }

    @Override
    public void run() {
        long seen = -1;
        long cpuAtStart = -1;
        long lastCpu = -1;
        int blockedLooks = 0;
        while (pause()) {
            Thread busy = worker;
            if (busy == null || request != seen) {
                seen = request;
                cpuAtStart = -1;
                blockedLooks = 0;
                continue;
            }
            long cpu = 0;
            boolean isRunning = false;
            for (Thread thread : Thread.getAllStackTraces().keySet()) {
                if (thread != busy && !thread.getName().equals("fairmark-strand")) continue;
                cpu += ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
                isRunning |= thread.getState() == State.RUNNABLE;
            }
            if (cpuAtStart < 0) cpuAtStart = cpu;
            // Threads that hand over to each other may all be seen waiting, but they still use the processor.
            blockedLooks = isRunning || cpu != lastCpu ? 0 : blockedLooks + 1;
            lastCpu = cpu;
            if (blockedLooks >= MAX_BLOCKED_LOOKS) {
                abandon.accept("no answer, because the code waits for something that never happens", busy);
            }
            if (cpu - cpuAtStart > MAX_CPU_NANOSECONDS + Steps.spent() * NANOSECONDS_PER_STEP) abandon.accept("no answer after 5 seconds of computing", busy);
        }
    }

    private static boolean pause() {
        try {
            Thread.sleep(LOOK_MILLISECONDS);
            return true;
        } catch (InterruptedException interrupted) {
            return false;
        }
    }
}
