package fairmark.runner;

import fairmark.guest.Steps;
import fairmark.guest.Watch;
import fairmark.wire.Json;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.*;
import java.util.stream.BaseStream;

/** Turns what student code returns into values for the wire, and keeps the objects that requests may refer to. */
final class Values {

    private static final int MAX_DEPTH = 16;
    private static final int UNPACKED_DEPTH = 4;

    private final List<Object> objects = new ArrayList<>();
    private final Map<Object, Integer> handles = new IdentityHashMap<>();
    private final Map<String, Object> named = new HashMap<>();
    private final Members members;
    private final long limit;
    private long size;

    Values(Members members, long limit) {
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
        for (Object held : fieldValuesOf(value)) parts.add(unpack(held, depth + 1));
        return object.with("fields", parts);
    }

    private static Iterator<?> iteratorOf(Object value) {
        if (value instanceof Object[] array) return Arrays.asList(array).iterator();
        if (value instanceof Iterable<?> iterable) return iterable.iterator();
        if (value instanceof Enumeration<?> enumeration) return enumeration.asIterator();
        if (value instanceof BaseStream<?, ?> stream) return stream.iterator();
        return value instanceof Iterator<?> iterator ? iterator : null;
    }

    /** The library's classes keep theirs closed. */
    private static List<Object> fieldValuesOf(Object object) {
        List<Object> held = new ArrayList<>();
        for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                try {
                    if (field.trySetAccessible()) held.add(field.get(object));
                } catch (IllegalAccessException impossible) {
                    throw new IllegalStateException(impossible);
                }
            }
        }
        return held;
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

    private static Object encodeNumber(Number number) {
        if (number instanceof Integer || number instanceof Long) return number;
        double value = number instanceof Float ? Double.parseDouble(number.toString()) : number.doubleValue();
        // Adding zero turns negative zero into zero.
        return Double.isFinite(value) ? (Object) (value + 0.0) : Json.of("tag", Double.toString(value));
    }

    private String textOf(Object object) {
        try {
            String text = members.hasOwnText(object.getClass()) ? object.toString() : null;
            return text == null ? null : counted(text);
        } catch (Exception | AssertionError | StackOverflowError broken) {
            return null;
        }
    }

    private String counted(String text) {
        spend(text.length());
        return text;
    }

    private void spend(int amount) {
        size += amount;
        if (size > limit) {
            throw Steps.halt("output-limit", String.format(Locale.ROOT, "a result with more than %,d items or characters", limit));
        }
    }
}
