package fairmark.runner;

import fairmark.guest.Steps;
import fairmark.guest.Watch;
import fairmark.wire.Json;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.*;
import java.util.concurrent.atomic.AtomicLong;

/** Turns what student code returns into values for the wire, and keeps the objects that requests may refer to. */
final class Values {

    private static final int MAX_DEPTH = 16;
    private static final int UNPACKED_DEPTH = 4;
    /** The largest integer that the grader can tell from the next. */
    static final long MAX_SAFE = (1L << 53) - 1;

    private final List<Object> objects = new ArrayList<>();
    private final Map<Object, Integer> handles = new IdentityHashMap<>();
    private final Map<String, Object> named = new HashMap<>();
    private final Members members;
    private final Program program;
    private final long limit;
    private long size;

    Values(Members members, Program program, long limit) {
        this.program = program;
        this.members = members;
        this.limit = limit;
    }

    /** A fault is kept too, so that a request for the object that it prevented repeats it. */
    void name(String name, Object valueOrFault) {
        if (name != null) named.put(name, valueOrFault);
    }

    /** From now on, the handle and the names of one object stand for another. */
    void replace(Object old, Object replacement) {
        if (handles.containsKey(old)) objects.set(handles.get(old), replacement);
        for (Map.Entry<String, Object> name : named.entrySet()) {
            if (name.getValue() == old) name.setValue(replacement);
        }
    }

    Object find(Object target) throws Fault {
        if (target instanceof String name && !named.containsKey(name)) {
            throw new IllegalArgumentException("Nothing is named " + name);
        }
        Object found = target instanceof Number handle ? objects.get(handle.intValue()) : named.get(target);
        if (found instanceof Fault fault) throw fault;
        return found;
    }

    Object encode(Object value, boolean withText) {
        size = 0;
        return encode(value, withText, 0);
    }

    /** Starts a value that shows all that it holds, and no more than `take` items of an iterator. */
    Structure structure(long take) {
        size = 0;
        return new Structure(this, take);
    }

    /** For what has no parts. */
    Object plain(Object value) {
        return encode(value, false, 0);
    }

    /** Like encode, but whatever can be iterated is a list, and other objects show their fields. */
    Object unpack(Object value) {
        size = 0;
        return unpack(value, 0);
    }

    private Object unpack(Object value, int depth) {
        if (value == null || depth >= UNPACKED_DEPTH) return encode(value, true, MAX_DEPTH);
        List<Object> parts = new ArrayList<>();
        Iterator<?> items = iteratorOf(value);
        if (items != null) {
            spend(1);
            while (items.hasNext()) parts.add(unpack(items.next(), depth + 1));
            return parts;
        }
        Object encoded = encode(value, true, depth);
        if (!(encoded instanceof Json object) || object.get("handle") == null) return encoded;
        for (Field field : Members.instanceFields(value.getClass())) parts.add(unpack(Members.read(field, value), depth + 1));
        return object.with("fields", parts);
    }

    private static Iterator<?> iteratorOf(Object value) {
        if (value instanceof Object[] array) return Arrays.asList(array).iterator();
        if (value instanceof Iterable<?> iterable) return iterable.iterator();
        return Structure.onceOver(value);
    }

    Json reference(Object object, String text) {
        Integer handle = handles.get(object);
        if (handle == null) {
            handle = objects.size();
            handles.put(object, handle);
            objects.add(object);
        }
        String name = object.getClass().getName();
        return Json.of("tag", "object")
            .with("handle", handle)
            .with("className", name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1))
            .with("text", text);
    }

    private Object encode(Object value, boolean withText, int depth) {
        spend(1);
        if (value == null || value instanceof Boolean) return value;
        if (value == Watch.NOTHING) return Json.of("tag", "undefined");
        if (value instanceof String || value instanceof Character) return counted(value.toString());
        if (value instanceof Number number) return encodeNumber(number);
        if (depth >= MAX_DEPTH) return reference(value, null);

        List<Object> items = new ArrayList<>();
        if (value instanceof Collection<?> collection) {
            for (Object item : collection) items.add(encode(item, withText, depth + 1));
        } else if (value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) {
                items.add(encode(Array.get(value, index), withText, depth + 1));
            }
        } else {
            return reference(value, withText ? textOf(value) : null);
        }
        return items;
    }

    private Object encodeNumber(Number number) {
        if (number instanceof Integer) return number;
        if (number instanceof Long || number instanceof AtomicLong) {
            long whole = number.longValue();
            return -MAX_SAFE <= whole && whole <= MAX_SAFE ? (Object) whole : exact(number);
        }
        if (number instanceof BigInteger big) return big.bitLength() < Long.SIZE ? encodeNumber(big.longValue()) : exact(big);
        if (number instanceof BigDecimal decimal && decimal.stripTrailingZeros().scale() <= 0) {
            spend(Math.max(0, -decimal.scale()));
            return encodeNumber(decimal.toBigInteger());
        }
        double value = number instanceof Float ? Double.parseDouble(number.toString()) : number.doubleValue();
        // Adding zero turns negative zero into zero.
        return Double.isFinite(value) ? (Object) (value + 0.0) : Json.of("tag", Double.toString(value));
    }

    private Json exact(Number integer) {
        return Json.of("tag", "integer").with("digits", counted(integer.toString()));
    }

    String textOf(Object object) {
        try {
            String text = members.hasOwnText(object.getClass()) ? object.toString() : null;
            return text == null ? null : counted(text);
        } catch (Exception | AssertionError | StackOverflowError broken) {
            return null;
        }
    }

    private String counted(String text) {
        spend(text.length());
        return program.withOwnNames(text);
    }

    void spend(int amount) {
        size += amount;
        if (size > limit) {
            throw Steps.halt("output-limit", String.format(Locale.ROOT, "a result with more than %,d items or characters", limit));
        }
    }
}
