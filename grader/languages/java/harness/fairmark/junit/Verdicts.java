package fairmark.junit;

import fairmark.guest.Steps;
import fairmark.runner.Sandbox;
import fairmark.wire.Json;

/** What became of one test. A limit outweighs whatever JUnit made of it. */
final class Verdicts {

    private static final int MAX_TEXT = 2000;

    private Verdicts() {}

    /** `failure` is null where JUnit saw none. */
    static Json of(Throwable failure, Sandbox sandbox) {
        if (failure != null) Steps.noteLimit(failure);
        Json verdict = Json.of("kind", "passed");
        try {
            if (failure != null && Steps.halted() == null) verdict = describe(failure, sandbox);
        } catch (Throwable broken) {
            // A student's exception may have methods of its own.
            Steps.noteLimit(broken);
            verdict = describe(new IllegalStateException("an exception that cannot be read"), sandbox);
        }
        return Steps.halted() == null ? verdict : describe(Steps.halted(), sandbox);
    }

    private static Json describe(Throwable failure, Sandbox sandbox) {
        Json verdict;
        if (isJudgement(failure, sandbox)) {
            String message = failure.getMessage();
            verdict = Json.of("kind", "failed")
                .with("message", message == null ? "" : cut(message))
                .withAny("location", sandbox.locate(failure))
                .withAny("expected", side(failure, "getExpected"))
                .withAny("observed", side(failure, "getActual"));
        } else {
            verdict = sandbox.faultOf(failure);
        }
        return verdict.with("testLines", sandbox.testLines(failure.getStackTrace()));
    }

    /** As opposed to what the code under test threw, its own assert statements included. */
    private static boolean isJudgement(Throwable failure, Sandbox sandbox) {
        String type = failure.getClass().getName();
        if (type.startsWith("org.opentest4j.") || type.startsWith("org.junit.") || type.startsWith("org.assertj.")) return true;
        // JUnit 4 says so when another exception was expected.
        if (failure.getClass() == Exception.class && String.valueOf(failure.getMessage()).startsWith("Unexpected exception")) return true;
        return failure instanceof AssertionError && sandbox.faultOf(failure).get("location") == null;
    }

    /** Both JUnits keep the two sides of a comparison, in classes that the harness is built without. */
    private static String side(Throwable failure, String getter) {
        try {
            Object side = failure.getClass().getMethod(getter).invoke(failure);
            if (side == null || side instanceof String) return side == null ? null : cut((String) side);
            return cut((String) side.getClass().getMethod("getStringRepresentation").invoke(side));
        } catch (ReflectiveOperationException noComparison) {
            return null;
        }
    }

    private static String cut(String text) {
        return text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + "..." : text;
    }
}
