package fairmark.guest;

import java.lang.reflect.Array;
import java.util.*;
import java.util.stream.BaseStream;

/**
 * What the library's searching, sorting and copying would have cost as a loop of the student's own. It is worked out
 * from sizes, so it is the same on every machine and JDK.
 */
public final class LibraryWork {

    private enum Kind { SEARCH, MEMBERSHIP, SCAN, PAIRS, SORT, HALVING, COPY, ADDITION, SHIFT, WALK, BLOCK, STREAM }

    /** Text is searched and copied in blocks. */
    private static final int CHARACTERS_PER_STEP = 8;
    private static final Map<String, Kind> KINDS = new HashMap<>();

    static {
        define(Kind.SEARCH, "indexOf lastIndexOf");
        define(Kind.MEMBERSHIP, "contains search removeFirstOccurrence removeLastOccurrence");
        define(Kind.SCAN, "containsValue frequency min max reverse rotate shuffle fill stream chars disjoint");
        define(Kind.PAIRS, "containsAll removeAll retainAll");
        define(Kind.SORT, "sort parallelSort");
        define(Kind.HALVING, "binarySearch");
        define(Kind.COPY, "copyOf copyOfRange clone toArray toList toCharArray toString substring split join repeat concat");
        define(Kind.COPY, "replace replaceAll toLowerCase toUpperCase");
        define(Kind.ADDITION, "addAll putAll");
        define(Kind.SHIFT, "add remove removeFirst addFirst insert deleteCharAt");
        define(Kind.WALK, "get set");
        define(Kind.BLOCK, "arraycopy");
        define(Kind.STREAM, "of");
    }

    private LibraryWork() {}

    public static boolean isCounted(String method) {
        return KINDS.containsKey(method);
    }

    /** Follows a call of the library. `args` start with the receiver, if there is one. */
    public static void ran(Object result, String method, Object[] args) {
        if (args.length > 0) Steps.addLibraryWork(costOf(KINDS.get(method), result, method, args));
    }

    private static long costOf(Kind kind, Object result, String method, Object[] args) {
        Object subject = args[0];
        Object second = args.length > 1 ? args[1] : null;
        long size = sizeOf(subject);
        long halvings = Long.SIZE - Long.numberOfLeadingZeros(size);
        return switch (kind) {
            case SEARCH -> searched(subject, (Integer) result, method.equals("lastIndexOf"), args);
            case MEMBERSHIP -> subject instanceof Set ? 0 : Boolean.FALSE.equals(result) ? size : size / 2;
            case SCAN -> size;
            case STREAM -> result instanceof BaseStream && subject != null && subject.getClass().isArray() ? size : 0;
            case PAIRS -> pairs(method, subject, second);
            case SORT -> size * halvings;
            case HALVING -> halvings;
            case COPY -> subject instanceof Map && method.equals("replace") ? 0 : sizeOf(result);
            case ADDITION -> sizeOf(second);
            case SHIFT -> shifted(method, subject, size, args);
            case WALK -> subject instanceof LinkedList && second instanceof Integer at ? Math.min(at, size - at) : 0;
            case BLOCK -> (Integer) args[args.length - 1];
        };
    }

    private static long searched(Object subject, int found, boolean isBackwards, Object[] args) {
        boolean isText = subject instanceof CharSequence;
        long length = subject instanceof CharSequence text ? text.length() : sizeOf(subject);
        long from = args.length > 2 && args[2] instanceof Integer start ? start : isBackwards ? length : 0;
        long to = found >= 0 ? found : isBackwards ? 0 : length;
        return Math.min(length, Math.abs(to - from)) / (isText ? CHARACTERS_PER_STEP : 1);
    }

    /** Each item of one collection is looked for in the other, which a set does at once. */
    private static long pairs(String method, Object subject, Object other) {
        Object searched = method.equals("containsAll") ? subject : other;
        long items = sizeOf(searched == subject ? other : subject);
        return items * (searched instanceof Set ? 1 : Math.max(1, sizeOf(searched)));
    }

    private static long shifted(String method, Object subject, long size, Object[] args) {
        if (subject instanceof Set || subject instanceof Map) return 0;
        boolean isArray = subject instanceof RandomAccess;
        if (method.endsWith("First")) return isArray ? size : 0;
        if (args.length < (method.equals("add") ? 3 : 2)) return 0;
        if (!(args[1] instanceof Integer at) || !(subject instanceof List || subject instanceof CharSequence)) return size / 2;
        if (subject instanceof CharSequence text) return Math.max(0, text.length() - at) / CHARACTERS_PER_STEP;
        return Math.max(0, isArray ? size - at : Math.min(at, size - at));
    }

    /** A student's own collection counts its steps, and its size method is not ours to call. */
    private static long sizeOf(Object value) {
        if (value == null) return 0;
        if (value.getClass().isArray()) return Array.getLength(value);
        if (value.getClass().getClassLoader() != null) return 0;
        if (value instanceof CharSequence text) return text.length() / CHARACTERS_PER_STEP;
        return value instanceof Collection<?> items ? items.size() : value instanceof Map<?, ?> map ? map.size() : 0;
    }

    private static void define(Kind kind, String methods) {
        for (String method : methods.split(" ")) KINDS.put(method, kind);
    }
}
