package org.junit.internal.runners.statements;

import fairmark.guest.Time;
import java.util.concurrent.TimeUnit;
import org.junit.runners.model.Statement;

/**
 * Takes the place of the class behind JUnit 4's timeouts, which starts a real thread and reads a real clock. This one
 * goes by the virtual clock, which sleeping moves. Computing is bounded by steps.
 */
public class FailOnTimeout extends Statement {

    private final Statement test;
    private final long limit;

    public FailOnTimeout(Statement test, long milliseconds) {
        this.test = test;
        limit = milliseconds;
    }

    public static Builder builder() {
        return new Builder();
    }

    @Override
    public void evaluate() throws Throwable {
        long start = Time.currentTimeMillis();
        test.evaluate();
        // Reading the clock takes a millisecond.
        if (limit > 0 && Time.currentTimeMillis() - start - 1 > limit) throw new AssertionError("timed out after " + limit + " ms");
    }

    public static class Builder {

        private long milliseconds;

        public Builder withTimeout(long timeout, TimeUnit unit) {
            milliseconds = unit.toMillis(timeout);
            return this;
        }

        public Builder withLookingForStuckThread(boolean looks) {
            return this;
        }

        public FailOnTimeout build(Statement test) {
            return new FailOnTimeout(test, milliseconds);
        }
    }
}
