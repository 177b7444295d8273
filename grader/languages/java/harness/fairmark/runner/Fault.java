package fairmark.runner;

import fairmark.guest.Halt;
import fairmark.guest.Steps;
import fairmark.wire.Json;
import java.util.ArrayList;
import java.util.List;

/** A request's failure to give an answer. */
final class Fault extends Exception {

    private static final int MAX_MESSAGE = 1000, MAX_BARE_MESSAGE = 100_000;

    private final String verdict;
    private final transient Json location;
    private transient Json thrown;

    Fault(String verdict, String message, Json location) {
        super(message.length() > MAX_MESSAGE ? message.substring(0, MAX_MESSAGE) + "..." : message, null, false, false);
        this.verdict = verdict;
        this.location = location;
    }

    static Fault missing(String message) {
        return new Fault("missing-member", message, null);
    }

    static Fault of(Throwable thrown, Program program) {
        if (thrown instanceof Fault fault) return fault;
        if (thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) {
            return of(thrown.getCause(), program);
        }
        Json location = locate(thrown.getStackTrace(), program);
        if (thrown instanceof Halt halt) return new Fault(halt.verdict, halt.getMessage(), location);

        String name = thrown.getClass().getName();
        String detail = messageOf(thrown);
        String message =
            name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1) +
            (detail == null ? "" : ": " + detail);
        String absent = thrown instanceof NoClassDefFoundError ? String.valueOf(detail).replace('/', '.') : "";
        if (SessionLoader.evaluatesCode(absent)) {
            return new Fault("unsupported", "code that runs text as a program, with " + absent, location);
        }
        if (isUnsupported(thrown)) {
            return new Fault(
                "unsupported",
                "code that needs a real display or a part of Java that the grader lacks (" + message.strip() + ")",
                location
            );
        }
        List<String> types = new ArrayList<>();
        for (Class<?> type = thrown.getClass(); type != Object.class; type = type.getSuperclass()) {
            if (!type.isAnonymousClass()) types.add(type.getSimpleName());
        }
        String bare = detail == null ? "" : program.withOwnNames(detail.substring(0, Math.min(detail.length(), MAX_BARE_MESSAGE)));
        Fault fault = new Fault("exception", message, location);
        fault.thrown = Json.of("types", types).with("message", bare);
        return fault;
    }

    static boolean isFailedInitialisation(Throwable thrown) {
        return (
            thrown instanceof NoClassDefFoundError &&
            String.valueOf(thrown.getMessage()).contains("initialize class submission.")
        );
    }

    /** The innermost line of the student's own code, or null. */
    static Json locate(StackTraceElement[] frames, Program program) {
        for (StackTraceElement frame : frames) {
            Program.Compiled owner = program.get(frame.getClassName());
            if (owner != null && !owner.isProvided() && frame.getLineNumber() > 0) {
                return Json.of("file", owner.file()).with("line", frame.getLineNumber());
            }
        }
        return null;
    }

    Json toJson() {
        return Json.of("kind", "fault")
            .with("verdict", verdict)
            .with("message", getMessage())
            .withAny("location", location)
            .withAny("thrown", thrown);
    }

    private static boolean isUnsupported(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            boolean lacksFonts = frame.getClassName().startsWith("sun.font.FontManagerFactory");
            if (lacksFonts) return true;
        }
        return (thrown instanceof LinkageError && !isFailedInitialisation(thrown)) || Steps.isHeadless(thrown);
    }

    /** A student's exception may have a getMessage of its own. */
    private static String messageOf(Throwable thrown) {
        try {
            return thrown.getMessage();
        } catch (Throwable broken) {
            return null;
        }
    }
}
