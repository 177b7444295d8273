import java.lang.management.ManagementFactory;

/** One run of a loop in a game that is being played. It ends the game if the loop does not end. */
final class FairmarkLoop {
    private static final long NANOS_BETWEEN_LOOKS = 100_000_000L;
    /** Processor time, so that waiting for the player or between frames costs nothing. */
    private static final long LIMIT_NANOS = 2_400_000_000L;
    private static final int ENDLESS_LOOP_STATUS = 1;

    private final String report;
    private long lastLook = System.nanoTime();
    private long workAtFirstLook = -1;
    private long workAtLastLook;

    FairmarkLoop(String report) {
        this.report = report;
    }

    void turn() {
        long now = System.nanoTime();
        if (now - lastLook < NANOS_BETWEEN_LOOKS) return;
        long work = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        // An animation or a prompt mostly waits, so the count starts again.
        boolean waited = work - workAtLastLook < (now - lastLook) / 20;
        if (workAtFirstLook < 0 || waited) workAtFirstLook = work;
        lastLook = now;
        workAtLastLook = work;
        if (work - workAtFirstLook < LIMIT_NANOS) return;
        System.out.flush();
        System.err.println("\n" + report);
        // An exception could be swallowed by the student's own try and catch.
        Runtime.getRuntime().halt(ENDLESS_LOOP_STATUS);
    }
}
