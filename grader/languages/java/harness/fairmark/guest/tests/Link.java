package fairmark.guest.tests;

import fairmark.guest.Steps;
import java.lang.reflect.Member;
import java.util.Arrays;
import java.util.Comparator;

/** What rewritten test files call. */
public final class Link {

    private Link() {}

    /** Stands for code that does not compile with this program. It halts, so that no assertThrows is content with it. */
    public static Error gap(int number) {
        return Steps.halt("missing-member", String.valueOf(number));
    }

    public static <T> T gapValue(int number) {
        throw gap(number);
    }

    /** Where a number or a text is due, an object of the program's could claim to equal anything. */
    public static <T> T plain(T result) {
        if (result == null || result instanceof Enum || result.getClass().getClassLoader() == null) return result;
        String type = result.getClass().getName();
        throw Steps.halt("exception", "an object of the class " + type + ", where a plain value is due");
    }

    /** The name under which a class of the program or the tests is loaded. */
    public static String className(String written) {
        String moved = "submission." + written.substring(written.lastIndexOf('.') + 1);
        try {
            if (!written.startsWith("java")) return Thread.currentThread().getContextClassLoader().loadClass(moved).getName();
        } catch (ClassNotFoundException inLibrary) {
            // It is asked for as it was written.
        }
        return written;
    }

    /** Without what the sandbox has added. The JVM's order of methods differs from run to run. */
    public static <T extends Member> T[] written(T[] members) {
        T[] kept = Arrays.stream(members).filter(each -> !each.isSynthetic()).toArray(size -> Arrays.copyOf(members, size));
        if (!(kept instanceof java.lang.reflect.Field[])) Arrays.sort(kept, Comparator.comparing(Object::toString));
        return kept;
    }
}
