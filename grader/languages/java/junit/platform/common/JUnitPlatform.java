package fairmark.junit;

import java.util.*;
import java.util.function.Predicate;
import org.junit.platform.engine.*;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.*;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** The harness's way into JUnit's own launcher. */
public final class JUnitPlatform implements Platform {

    private static final Map<String, String> SETTINGS = Map.of(
        // Timeouts go by the virtual clock instead.
        "junit.jupiter.execution.timeout.mode", "disabled",
        "junit.jupiter.execution.parallel.enabled", "false",
        "junit.jupiter.execution.order.random.seed", "1"
    );

    private final Launcher launcher = LauncherFactory.create();

    public static void main(String[] args) {
        TestServer.serve(new JUnitPlatform());
    }

    @Override
    public void run(List<Class<?>> classes, Predicate<String> wanted, Listener listener) {
        Events events = new Events(wanted, listener);
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request().configurationParameters(SETTINGS);
        for (Class<?> type : classes) {
            if (standsAlone(type)) request.selectors(DiscoverySelectors.selectClass(type));
        }
        launcher.execute(request.filters(events).build(), events);
    }

    /** An inner class is found through its outer one, and a suite's classes are found anyway. */
    private static boolean standsAlone(Class<?> type) {
        boolean isInner = type.getEnclosingClass() != null && !java.lang.reflect.Modifier.isStatic(type.getModifiers());
        return !isInner && !Arrays.toString(type.getAnnotations()).matches(".*RunWith\\([\\w.=]*\\.(Suite|Enclosed|Categories)\\.class.*");
    }

    private static final class Events implements PostDiscoveryFilter, TestExecutionListener {

        private final Map<String, Node> nodes = new HashMap<>();
        private final Set<String> keys = new HashSet<>();
        private final Predicate<String> wanted;
        private final Listener listener;
        private TestPlan plan;

        Events(Predicate<String> wanted, Listener listener) {
            this.wanted = wanted;
            this.listener = listener;
        }

        @Override
        public FilterResult apply(TestDescriptor found) {
            TestDescriptor engine = found;
            while (engine.getParent().isPresent()) engine = engine.getParent().get();
            if (found == engine) return FilterResult.included(null);
            // All at once, since the filter takes away the siblings by which a set of parameters is numbered.
            if (!nodes.containsKey(found.getUniqueId().toString())) addChildren(engine, null);
            String key = nodes.get(found.getUniqueId().toString()).key();
            return FilterResult.includedIf(wanted.test(key) || key.endsWith("/initializationError()"));
        }

        private void addChildren(TestDescriptor group, Node parent) {
            int number = 0;
            for (TestDescriptor child : group.getChildren()) {
                String key = keyOf(parent, child.getUniqueId(), ++number);
                Node node = new Node(key, child.getChildren().isEmpty() ? key : null, namesOf(parent, child.getDisplayName()), child.isTest());
                nodes.put(child.getUniqueId().toString(), node);
                addChildren(child, node);
            }
        }

        /** JUnit 4 names a test by its class and parameters, as in adds[1 + 2](SumTest). */
        private String keyOf(Node parent, UniqueId id, int number) {
            UniqueId.Segment last = id.getSegments().get(id.getSegments().size() - 1);
            String part = last.getValue().replace("submission.", "");
            if (last.getType().equals("test")) part = part.replaceFirst("(?s)\\P{javaJavaIdentifierPart}.*", "").replaceFirst(".+", "$0()");
            String start = parent == null ? "" : parent.key() + "/";
            return !part.isEmpty() && keys.add(start + part) ? start + part : start + part + "#" + number;
        }

        private static List<String> namesOf(Node parent, String name) {
            List<String> names = new ArrayList<>(parent == null ? List.of() : parent.names());
            names.add(name);
            return names;
        }

        @Override
        public void testPlanExecutionStarted(TestPlan started) {
            plan = started;
        }

        @Override
        public void dynamicTestRegistered(TestIdentifier test) {
            Node parent = nodes.get(test.getParentId().orElse(""));
            if (parent == null) return;
            String key = keyOf(parent, UniqueId.parse(test.getUniqueId()), nodes.size());
            nodes.put(test.getUniqueId(), new Node(key, parent.method(), namesOf(parent, test.getDisplayName()), test.isTest()));
        }

        @Override
        public void executionStarted(TestIdentifier test) {
            if (nodes.containsKey(test.getUniqueId())) listener.started(nodes.get(test.getUniqueId()));
        }

        @Override
        public void executionSkipped(TestIdentifier test, String reason) {
            listener.skipped(leavesOf(test));
        }

        @Override
        public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            Node node = nodes.get(test.getUniqueId());
            boolean succeeded = result.getStatus() == TestExecutionResult.Status.SUCCESSFUL;
            Throwable failure = succeeded ? null : result.getThrowable().orElseGet(AssertionError::new);
            // JUnit 4 reports even this as a failure, and the engine itself has no node.
            if (node == null && failure instanceof OutOfMemoryError exhausted) throw exhausted;
            if (node != null) listener.finished(node, failure, succeeded && !node.isTest() ? List.of() : leavesOf(test));
        }

        private List<Node> leavesOf(TestIdentifier test) {
            List<Node> leaves = new ArrayList<>();
            for (TestIdentifier child : plan.getChildren(test)) leaves.addAll(leavesOf(child));
            if (leaves.isEmpty() && nodes.containsKey(test.getUniqueId())) leaves.add(nodes.get(test.getUniqueId()));
            return leaves;
        }
    }
}
