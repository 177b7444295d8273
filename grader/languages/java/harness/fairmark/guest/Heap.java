package fairmark.guest;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Locale;

/**
 * The budgets for memory, looked at every few steps. A loop that copies an ever longer string takes minutes to use up
 * its steps, and a JVM collects its garbage over and over before it admits that the heap is full.
 */
final class Heap {

    private static final long BYTES_PER_STEP = 1000;
    private static final long MIN_BYTES = 1L << 27;
    private static final long MEGABYTE = 1 << 20;
    /** Room for garbage, so that code which stays just inside the limit is not collected at every look. */
    private static final long SLACK = 16 * MEGABYTE;

    private static ThreadMXBean threads;
    private static long budget;
    private static long capacity;
    private static long spent;
    private static long nextWeighing;
    /** What the event thread had allocated at the last look. Negative before a request's first. */
    private static long allocated;

    private Heap() {}

    static void startSession(long stepsPerRequest, long megabytes) {
        budget = Math.max(MIN_BYTES, stepsPerRequest * BYTES_PER_STEP);
        capacity = megabytes * MEGABYTE;
    }

    static void startRequest() {
        spent = 0;
        nextWeighing = MEGABYTE;
        allocated = -1;
    }

    static void spend(long bytes) {
        spent += bytes;
    }

    static void inspect() {
        if (threads == null) threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long now = threads.getCurrentThreadAllocatedBytes();
        if (Strand.isCurrent()) {
            spent += now - Strand.current().allocated;
            Strand.current().allocated = now;
        } else {
            if (allocated >= 0) spent += now - allocated;
            allocated = now;
        }
        if (spent < nextWeighing) return;
        nextWeighing = spent + MEGABYTE;
        if (spent > budget) throw Steps.endless("memory-limit", String.format(Locale.ROOT, "building %,d MB of values", budget / 1_000_000));
        if (inUse() < capacity + SLACK) return;
        System.gc();
        if (inUse() > capacity) throw Steps.halt("memory-limit", Halt.OUT_OF_MEMORY);
    }

    private static long inUse() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
