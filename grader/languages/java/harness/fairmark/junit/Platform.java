package fairmark.junit;

import java.util.List;
import java.util.function.Predicate;

/** JUnit, as far as the harness knows it. The harness is built without JUnit, and what implements this with it. */
public interface Platform {

    /**
     * A test, or a group of them. `key` is the path to it from its class, with slashes, and holds nothing that running
     * code has chosen. `method` is the key of the method that it is or comes from, or null for a class.
     */
    record Node(String key, String method, List<String> names, boolean isTest) {}

    interface Listener {
        void started(Node node);

        /** `leaves` are the node itself, or the methods under it. */
        void skipped(List<Node> leaves);

        /** `failure` is null for a success. A group that failed has the `leaves` that were known before it ran. */
        void finished(Node node, Throwable failure, List<Node> leaves);
    }

    /** Runs the methods of these classes whose keys are wanted. */
    void run(List<Class<?>> classes, Predicate<String> wanted, Listener listener);
}
