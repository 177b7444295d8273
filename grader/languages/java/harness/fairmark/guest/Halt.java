package fairmark.guest;

import java.util.List;

/** Ends a session. Catching it gains nothing, since every later step throws it again. */
public final class Halt extends Error {
    static final String OUT_OF_MEMORY = "OutOfMemoryError: the memory ran out. Does something grow without end?";
    private static final List<String> FRAGILE = List.of("java.lang.invoke.", "java.lang.ClassLoader", "java.awt.", "javax.", "sun.awt.", "sun.java2d.", "fairmark.guest.Strand");

    public final String verdict;
    /** The JVM's own error may have struck halfway through something that outlives the session. */
    public boolean mayHaveDamaged;

    public Halt(String verdict, String message) {
        super(message);
        this.verdict = verdict;
    }

    /** The limit that a thrown error stands for, or null. */
    public static Halt behind(Throwable thrown) {
        if (thrown instanceof Halt halt) return halt;
        Halt halt;
        if (thrown instanceof StackOverflowError) {
            halt = new Halt("depth-limit", "StackOverflowError: calls nested too deeply. Does a recursion never end?");
        } else if (thrown instanceof OutOfMemoryError) {
            halt = new Halt("memory-limit", OUT_OF_MEMORY);
        } else {
            return null;
        }
        halt.setStackTrace(thrown.getStackTrace());
        halt.mayHaveDamaged = thrown instanceof OutOfMemoryError || struckSomethingShared(halt.getStackTrace());
        return halt;
    }

    private static boolean struckSomethingShared(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (frame.getMethodName().equals("<clinit>")) return true;
            for (String prefix : FRAGILE) {
                if (frame.getClassName().startsWith(prefix)) return true;
            }
        }
        return false;
    }
}
