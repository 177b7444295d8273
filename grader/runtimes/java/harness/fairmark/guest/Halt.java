package fairmark.guest;

/** Ends a session. Catching it gains nothing, since every later step throws it again. */
public final class Halt extends Error {
    public final String verdict;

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
            halt = new Halt("memory-limit", "OutOfMemoryError: the memory ran out. Does something grow without end?");
        } else {
            return null;
        }
        halt.setStackTrace(thrown.getStackTrace());
        return halt;
    }
}
