package fairmark.guest;

import java.util.Locale;

/** The step budget. Student code is rewritten to count each loop turn and each call here. */
public final class Steps {

    private static final int SLICE = 40, SLICES_IN_A_TURN = 25;

    private static int leftInSlice;
    private static long used;
    private static long limit;
    private static int slices;
    private static long libraryWork;
    /** A Halt, or an error that stands for one: there may be no stack or memory left to make a Halt with. */
    private static volatile Error stop;
    /** Given up when memory runs out, to leave room for saying so. */
    private static byte[] reserve = new byte[1 << 21];

    private Steps() {}

    public static void step() {
        if (--leftInSlice < 0) nextSlice();
    }

    /** Starts every catch block. */
    public static void caught(Throwable thrown) {
        noteLimit(thrown);
        throwIfHalted();
        // It is our lack of a display, and staff must hear of it.
        if (isHeadless(thrown)) throw (RuntimeException) thrown;
    }

    /** By name, so that code without a window never loads AWT. */
    public static boolean isHeadless(Throwable thrown) {
        return thrown.getClass().getName().equals("java.awt.HeadlessException");
    }

    /** Ends the session if the stack or the heap has run out. */
    public static void noteLimit(Throwable thrown) {
        if (stop != null || !(thrown instanceof StackOverflowError || thrown instanceof OutOfMemoryError)) return;
        stop = (Error) thrown;
        reserve = null;
        leftInSlice = 0;
    }

    /** Stands for a loop that only counts, which is a beginner's way to wait. */
    public static void idle() {
        World.current.clock.sleep(100);
    }

    @Replaces(value = System.class)
    public static void exit(int status) {
        World.current.exiting(status);
        throw halt("early-exit", "System.exit(" + status + "), which ends the program before it answers");
    }

    @Replaces(value = Runtime.class, named = { "exit", "halt" })
    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    @Replaces(Runtime.class)
    public static void addShutdownHook(Runtime runtime, Thread hook) {
        World.current.shutdownHooks.add(hook);
    }

    /** Starts a new count, with this budget. */
    public static void allow(long steps) {
        limit = steps;
        startRequest();
    }

    /** Since the count started. The library's work is reported, but no budget is spent on it. */
    public static long taken() {
        return used + SLICE - leftInSlice + libraryWork;
    }

    /** Of the budget, roughly. */
    public static long spent() {
        return used;
    }

    static void addLibraryWork(long steps) {
        libraryWork += steps;
    }

    public static Error halt(String verdict, String message) {
        if (stop == null) stop = new Halt(verdict, message);
        leftInSlice = 0;
        return stop;
    }

    /** What ended the session, or null. */
    public static Halt halted() {
        return stop == null ? null : Halt.behind(stop);
    }

    static void startSession(long stepsPerRequest) {
        limit = stepsPerRequest;
        stop = null;
    }

    static void startRequest() {
        used = 0;
        libraryWork = 0;
        leftInSlice = stop == null ? SLICE : 0;
        slices = 0;
    }

    static void throwIfHalted() {
        if (stop != null) throw stop;
    }

    static Error endless(String verdict, String spent) {
        return halt(verdict, "no answer after " + spent + ". Does a loop never end?");
    }

    private static void nextSlice() {
        leftInSlice = 0;
        throwIfHalted();
        used += SLICE;
        if (used >= limit) throw endless("step-limit", String.format(Locale.ROOT, "%,d steps", limit));
        Heap.inspect();
        leftInSlice = SLICE - 1;
        if (++slices % SLICES_IN_A_TURN == 0) World.current.clock.takeTurns();
    }
}
