package fairmark.junit;

import fairmark.guest.Halt;
import fairmark.guest.Steps;
import fairmark.junit.Platform.Node;
import fairmark.runner.Sandbox;
import fairmark.runner.Watchdog;
import fairmark.wire.Json;
import java.util.*;

/**
 * Runs one message's tests. They come in `launches`, each with fresh classes and one pass through JUnit. Tests of one
 * `session` share files, streams and a clock. A listing names no tests: it runs whole classes and reports what it meets.
 */
final class TestRun implements Runnable, Platform.Listener {

    private static final int MAX_TESTS = 10_000;

    /** JUnit lets nothing else through. */
    private static final class Stop extends OutOfMemoryError {}

    private final Json message;
    private final Platform platform;
    private final Watchdog watchdog;
    private final Sandbox sandbox;
    private final boolean isListing;
    private final Map<String, Json> results = Collections.synchronizedMap(new LinkedHashMap<>());
    /** The tests of this launch that have no result yet, in the order in which JUnit runs them. */
    private final Map<String, Json> waiting = new LinkedHashMap<>();
    private final Deque<Node> running = new ArrayDeque<>();
    private Json launch;
    private Json current;
    private String session;
    /** What went wrong outside every test that was asked for. */
    private Json strayFailure;
    /** A limit that an earlier process met. */
    private Error repeated;
    private int started;
    private boolean isSpent;
    private boolean isOver;

    TestRun(Json message, Platform platform, Watchdog watchdog) {
        this.message = message;
        this.platform = platform;
        this.watchdog = watchdog;
        sandbox = new Sandbox(message);
        isListing = message.flag("isListing");
    }

    @Override
    public void run() {
        for (Json each : message.list("launches", Json.class)) {
            if (!isOver) launch(each);
        }
        watchdog.endRequest();
        sandbox.close();
        isSpent |= Sandbox.hasStrayThreads();
    }

    Json reply() {
        return Json.of("results", List.copyOf(results.values())).with("sharedFiles", sandbox.testData.shared).with("spent", isSpent);
    }

    void abandon(String why, Thread stuck) {
        Halt halt = new Halt("time-limit", why);
        halt.setStackTrace(stuck.getStackTrace());
        isSpent = true;
        blameCurrent(Verdicts.of(halt, sandbox));
    }

    private void launch(Json next) {
        launch = next;
        waiting.clear();
        running.clear();
        session = null;
        started = 0;
        strayFailure = null;
        Set<String> methods = new HashSet<>();
        for (Json test : launch.list("tests", Json.class)) {
            waiting.put(test.text("key"), test);
            methods.add(test.text("method"));
        }
        ClassLoader loader = sandbox.loader();
        Thread.currentThread().setContextClassLoader(loader);
        prepareNext();
        try {
            platform.run(classesIn(loader), key -> isListing || methods.contains(key), this);
        } catch (Stop stop) {
            return;
        } catch (Throwable thrown) {
            Json verdict = verdictOf(thrown);
            if (isSpent) blameCurrent(verdict);
            else strayFailure = verdict;
        }
        if (isOver) return;
        if (strayFailure == null && Steps.halted() != null) strayFailure = verdictOf(null);
        if (isListing && strayFailure != null && results.isEmpty()) blameCurrent(strayFailure);
        for (String key : List.copyOf(waiting.keySet())) record(key, null, strayFailure == null ? Json.of("kind", "absent") : strayFailure);
    }

    private List<Class<?>> classesIn(ClassLoader loader) {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : launch.list("classes", String.class)) {
            try {
                classes.add(loader.loadClass(name));
            } catch (ClassNotFoundException cutOut) {
                // Its tests are absent.
            }
        }
        return classes;
    }

    /** JUnit makes a test's instance before it says which test that is, so the budget is that of the next in order. */
    private void prepareNext() {
        prepare(waiting.isEmpty() ? null : waiting.values().iterator().next());
    }

    private void prepare(Json test) {
        current = test;
        Json limits = test == null ? message : test;
        String wanted = test != null ? test.text("session") : session != null ? session : "";
        if (!wanted.equals(session)) {
            sandbox.open(message.number("seed") + wanted.hashCode(), limits.number("steps"), limits.number("outputCharacters"));
        }
        session = wanted;
        sandbox.startTest(limits.number("steps"));
        watchdog.startRequest();
        if (test != null) haltIfFatal(test.text("key"));
    }

    /** One that has cost an earlier process its life is not given another. */
    private void haltIfFatal(String key) {
        Json fault = message.object("fatal").object(key);
        if (fault != null) repeated = Steps.halt(fault.text("verdict"), fault.text("message"));
    }

    @Override
    public void started(Node node) {
        stopIfOver();
        if (++started > MAX_TESTS) throw new Stop();
        running.push(node);
        Json test = waiting.get(node.key());
        if (test != null && test != current) prepare(test);
        haltIfFatal(node.key());
    }

    @Override
    public void skipped(List<Node> leaves) {
        for (Node leaf : leaves) recordUnder(leaf, List.of(leaf), Json.of("kind", "skipped"));
        prepareNext();
    }

    @Override
    public void finished(Node node, Throwable failure, List<Node> leaves) {
        stopIfOver();
        running.remove(node);
        if (!node.isTest() && failure == null) return;
        Json verdict = verdictOf(failure);
        if (!recordUnder(node, leaves, verdict) && failure != null) strayFailure = verdict;
        stopIfOver();
        prepareNext();
    }

    private Json verdictOf(Throwable failure) {
        Json verdict = Verdicts.of(failure, sandbox);
        Halt halt = Steps.halted();
        // A static field may still hold all the memory.
        isSpent |= halt != null && halt != repeated && (halt.mayHaveDamaged || halt.verdict.equals("memory-limit"));
        return verdict;
    }

    /** False if the node holds no test that was waiting. */
    private boolean recordUnder(Node node, List<Node> leaves, Json verdict) {
        int before = results.size();
        if (isListing) {
            for (Node leaf : leaves) {
                if (leaf.isTest() || !hasResultUnder(leaf.key())) record(leaf.key(), leaf, verdict);
            }
        } else if (waiting.containsKey(node.key())) {
            record(node.key(), null, verdict);
        } else {
            for (String key : List.copyOf(waiting.keySet())) {
                if (key.startsWith(node.key() + "/")) record(key, null, verdict);
            }
        }
        isOver |= isSpent;
        return results.size() > before;
    }

    private boolean hasResultUnder(String key) {
        return List.copyOf(results.keySet()).stream().anyMatch(other -> other.startsWith(key + "/"));
    }

    private void blameCurrent(Json verdict) {
        String className = launch.list("classes", String.class).get(0).replaceFirst(".*\\.", "");
        Node node = running.isEmpty() ? new Node(className, null, List.of(className), false) : running.peek();
        if (isListing) record(node.key(), node, verdict);
        else if (current != null) record(current.text("key"), null, verdict);
        isOver |= isSpent;
    }

    private void record(String key, Node listed, Json verdict) {
        Json test = waiting.remove(key);
        Json result = Json.of("key", key).with("verdict", verdict).with("steps", Steps.taken()).with("output", sandbox.takeOutput());
        if (listed != null) result.with("names", listed.names()).with("method", listed.method() == null ? key : listed.method());
        results.putIfAbsent(key, result);
        isOver |= test != null && test.flag("endsRun") && !verdict.text("kind").equals("passed");
    }

    private void stopIfOver() {
        if (isOver) throw new Stop();
    }
}
