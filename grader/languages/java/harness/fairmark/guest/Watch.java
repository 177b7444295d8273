package fairmark.guest;

/** Receives the calls on a watched class, whose methods are wrapped to report here. */
public final class Watch {
    /** Stands for the result of a void method. */
    public static final Object NOTHING = new Object();

    public interface Listener {
        void returned(Object receiver, String method, Object[] args, Object result);
    }

    public static Listener listener;

    private Watch() {}

    public static void returned(Object result, Object receiver, String method, Object[] args) {
        listener.returned(receiver, method, args, result);
    }

    public static void ended(Object none, Object receiver, String method, Object[] args) {
        listener.returned(receiver, method, args, NOTHING);
    }
}
