package fairmark.guest;

import java.util.List;
import java.util.RandomAccess;

/** Inserting at the front copies all that follows, in one step and with no allocation, so the copying is counted. */
public final class Shifts {

    /** Moving an item takes about half as long as allocating a byte. */
    private static final int MOVES_PER_BYTE = 2;

    private Shifts() {}

    @Replaces(value = List.class, evenForSuper = false)
    public static void add(List<Object> list, int index, Object item) {
        list.add(index, item);
        // A student's own list counts its steps, and its size method is not ours to call.
        if (list instanceof RandomAccess && list.getClass().getClassLoader() == null) {
            Heap.spend((list.size() - index) / MOVES_PER_BYTE);
        }
    }

    @Replaces(StringBuilder.class)
    public static StringBuilder insert(StringBuilder text, int index, String part) {
        Heap.spend(Math.max(0, text.length() - index) / MOVES_PER_BYTE);
        return text.insert(index, part);
    }

    @Replaces(StringBuilder.class)
    public static StringBuilder insert(StringBuilder text, int index, char letter) {
        return insert(text, index, String.valueOf(letter));
    }
}
