package fairmark.runner;

import fairmark.guest.Steps;
import fairmark.guest.Watch;
import fairmark.wire.Json;
import java.lang.reflect.Array;
import java.util.*;

/** Turns what student code returns into values for the wire, and keeps the objects that requests may refer to. */
final class Values {

    private static final int MAX_DEPTH = 16;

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
            throw Steps.halt("output-limit", String.format("a result with more than %,d items or characters", limit));
        }
    }
}
