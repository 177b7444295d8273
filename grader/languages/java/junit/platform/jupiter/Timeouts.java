package fairmark.guest.tests;

import fairmark.guest.Time;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.*;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingSupplier;
import org.junit.platform.commons.support.AnnotationSupport;

/** JUnit 5's timeouts on the virtual clock, which sleeping moves. Computing is bounded by steps. */
public final class Timeouts implements BeforeTestExecutionCallback, AfterTestExecutionCallback {

    private long start;

    @Override
    public void beforeTestExecution(ExtensionContext test) {
        start = Time.currentTimeMillis();
    }

    @Override
    public void afterTestExecution(ExtensionContext test) {
        for (ExtensionContext context = test; context != null; context = context.getParent().orElse(null)) {
            Optional<Timeout> timeout = AnnotationSupport.findAnnotation(context.getElement(), Timeout.class);
            if (timeout.isEmpty()) continue;
            check(start, timeout.get().unit().toMillis(timeout.get().value()), () -> null);
            return;
        }
    }

    public static void assertTimeout(Duration limit, Executable work) {
        assertTimeout(limit, work, () -> null);
    }

    public static void assertTimeout(Duration limit, Executable work, String message) {
        assertTimeout(limit, work, () -> message);
    }

    public static void assertTimeout(Duration limit, Executable work, Supplier<String> message) {
        ThrowingSupplier<Void> supplier = () -> {
            work.execute();
            return null;
        };
        assertTimeout(limit, supplier, message);
    }

    public static <T> T assertTimeout(Duration limit, ThrowingSupplier<T> work) {
        return assertTimeout(limit, work, () -> null);
    }

    public static <T> T assertTimeout(Duration limit, ThrowingSupplier<T> work, String message) {
        return assertTimeout(limit, work, () -> message);
    }

    public static <T> T assertTimeout(Duration limit, ThrowingSupplier<T> work, Supplier<String> message) {
        long start = Time.currentTimeMillis();
        T result = Timeouts.<T, RuntimeException>unchecked(work);
        check(start, limit.toMillis(), message);
        return result;
    }

    @SuppressWarnings("unchecked")
    private static <T, E extends Throwable> T unchecked(ThrowingSupplier<T> work) throws E {
        try {
            return work.get();
        } catch (Throwable thrown) {
            throw (E) thrown;
        }
    }

    private static void check(long start, long limit, Supplier<String> message) {
        // Reading the clock takes a millisecond.
        if (Time.currentTimeMillis() - start - 1 <= limit) return;
        String said = message.get();
        throw new AssertionError((said == null ? "" : said + ": ") + "timed out after " + limit + " ms");
    }
}
