package fairmark.runner;

import fairmark.guest.Disk;
import fairmark.wire.Json;
import java.io.File;
import java.lang.reflect.*;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.*;
import java.util.stream.*;

/** Builds a request's values to fit declared types, and counts how far they had to bend. */
final class Conversion {

    /** An object that is passed as it is, even if it is a list. */
    record Held(Object object) {}

    /** A JSON object. */
    record Fields(Map<String, Object> byName) {}

    private static final List<Class<?>> NUMBERS = List.of(
        Integer.class, Long.class, Double.class, Float.class, Short.class, Byte.class);
    /** More than any number costs as one of those. */
    private static final int FAR = 12;

    /** False for a trial, which runs none of the student's constructors and has null for each instance. */
    final boolean makesInstances;
    boolean leftInstancesOut;
    boolean isPossible = true;
    long cost;
    private final ClassLoader loader;
    private Map<Json, Class<?>> hinted;

    Conversion(ClassLoader loader, boolean makesInstances) {
        this.loader = loader;
        this.makesInstances = makesInstances;
    }

    Conversion trial() {
        return new Conversion(loader, false);
    }

    Object costing(long amount, Object value) {
        cost += amount;
        return value;
    }

    Object impossible() {
        isPossible = false;
        return null;
    }

    /** `hint` is the reference's type for the same place, or null. */
    Object convert(Object value, Type type, Json hint) throws Members.Thrown {
        Class<?> raw = Types.rawOf(type);
        Class<?> boxed = Types.boxed(raw);
        if (value instanceof Held held) return boxed.isInstance(held.object) ? held.object : convert(plain(held.object), type, hint);
        if (raw == Optional.class) {
            return costing(2, Optional.ofNullable(value == null ? null : convert(value, Types.argumentOf(type, 0), null)));
        }
        if (raw == OptionalInt.class) {
            return costing(2, value != null && convert(value, int.class, null) instanceof Integer n ? OptionalInt.of(n) : OptionalInt.empty());
        }
        if (value == null) return raw.isPrimitive() ? impossible() : null;
        if (hint != null && (raw == Object.class || raw == Number.class || raw == Comparable.class)) {
            Class<?> meant = meantBy(hint);
            if (meant != null && raw != meant && raw.isAssignableFrom(meant) && fits(value, meant, hint)) {
                return costing(6, convert(value, meant, hint));
            }
        }
        if (value instanceof Double number) return fromNumber(number, boxed);
        if (value instanceof BigInteger integer) return fromInteger(integer, boxed);
        if (value instanceof Collection<?> items) return fromList(items, type, raw, hint == null ? null : hint.object("element"));
        if (value instanceof Fields fields) {
            return raw.getClassLoader() instanceof SessionLoader && !Map.class.isAssignableFrom(raw)
                ? new Instance(this, type, fields.byName).build()
                : toMap(fields.byName.entrySet(), type, raw);
        }
        if (boxed.isInstance(value)) return costing(boxed == value.getClass() ? 0 : 2, value);
        return value instanceof String text ? fromText(text, boxed) : impossible();
    }

    private boolean fits(Object value, Type type, Json hint) throws Members.Thrown {
        Conversion trial = trial();
        trial.hinted = hinted;
        trial.convert(value, type, hint);
        return trial.isPossible;
    }

    private Class<?> meantBy(Json hint) {
        if (hinted == null) hinted = new HashMap<>();
        if (!hinted.containsKey(hint)) hinted.put(hint, Types.named(hint, loader));
        return hinted.get(hint) == null ? null : Types.boxed(hinted.get(hint));
    }

    /** An earlier result as a request would have written it. */
    private static Object plain(Object held) {
        if (held instanceof Object[] array) return Arrays.asList(array);
        if (held instanceof Long number) return BigInteger.valueOf(number);
        if (held instanceof Character letter) return letter.toString();
        return held instanceof Number number && !(held instanceof BigInteger) ? (Object) number.doubleValue() : held;
    }

    private Object fromNumber(double number, Class<?> boxed) {
        if (boxed == Integer.class && (int) number == number) return (int) number;
        Number[] forms = { (int) number, (long) number, number, (float) number, (short) number, (byte) number };
        for (int index = 0; index < forms.length; index++) {
            Number form = forms[index];
            boolean isExact = form instanceof Double || form instanceof Float || form.doubleValue() == number;
            // A number this large was written as a double, or it would have come as an exact integer.
            if (form instanceof Long && boxed != Long.class && Math.abs(number) > Values.MAX_SAFE) continue;
            if (isExact && boxed.isAssignableFrom(NUMBERS.get(index))) {
                return costing(index + (boxed == NUMBERS.get(index) ? 0 : 6), form);
            }
        }
        if (!Double.isFinite(number) || (boxed != BigDecimal.class && boxed != BigInteger.class)) return impossible();
        BigDecimal decimal = BigDecimal.valueOf(number);
        if (number != Math.rint(number)) return boxed == BigDecimal.class ? costing(FAR, decimal) : impossible();
        return fromInteger(decimal.toBigInteger(), boxed);
    }

    private Object fromInteger(BigInteger integer, Class<?> boxed) {
        if (boxed == BigInteger.class) return costing(FAR, integer);
        if (boxed == BigDecimal.class) return costing(FAR + 1, new BigDecimal(integer));
        if (integer.bitLength() < Integer.SIZE) return fromNumber(integer.intValue(), boxed);
        if (integer.bitLength() < Long.SIZE && boxed.isAssignableFrom(Long.class)) {
            return costing(boxed == Long.class ? 1 : 7, integer.longValue());
        }
        if (boxed.isInstance(integer)) return costing(FAR + 2, integer);
        return boxed == Double.class ? costing(FAR + 3, integer.doubleValue()) : impossible();
    }

    private Object fromText(String text, Class<?> type) {
        if (type == Character.class) return text.length() == 1 ? costing(1, text.charAt(0)) : impossible();
        if (type == char[].class) return costing(3, text.toCharArray());
        if (type == StringBuilder.class) return costing(4, new StringBuilder(text));
        if (type == File.class) return costing(4, Disk.place(text));
        if (type == Path.class) return costing(4, Disk.place(text).toPath());
        if (type.isEnum()) return fromName(text, type.getEnumConstants());
        try {
            if (type == BigDecimal.class) return costing(4, new BigDecimal(text));
            if (type == BigInteger.class) return costing(4, new BigInteger(text));
            if (!type.getPackageName().equals("java.time")) return impossible();
            return costing(4, type.getMethod("parse", CharSequence.class).invoke(null, text));
        } catch (NumberFormatException | ReflectiveOperationException unreadable) {
            return impossible();
        }
    }

    /** One suite serves languages that spell a member DARK_RED and DarkRed. */
    private Object fromName(String name, Object[] members) {
        Object alike = null;
        for (Object member : members) {
            String own = ((Enum<?>) member).name();
            if (own.equals(name)) return costing(3, member);
            if (own.replace("_", "").equalsIgnoreCase(name.replaceAll("[-_ ]", ""))) alike = member;
        }
        return alike == null ? impossible() : costing(4, alike);
    }

    private Object fromList(Collection<?> items, Type type, Class<?> raw, Json hint) throws Members.Thrown {
        if (raw.isArray()) {
            Type element = type instanceof GenericArrayType array ? array.getGenericComponentType() : raw.getComponentType();
            Object array = Array.newInstance(raw.getComponentType(), items.size());
            int index = 0;
            for (Object item : items) {
                Object each = convert(item, element, hint);
                if (isPossible) Array.set(array, index++, each);
            }
            return array;
        }
        if (Map.class.isAssignableFrom(raw)) {
            List<Map.Entry<?, ?>> entries = new ArrayList<>();
            for (Object item : items) {
                if (!(item instanceof List<?> pair) || pair.size() != 2) return impossible();
                entries.add(new AbstractMap.SimpleEntry<>(pair.get(0), pair.get(1)));
            }
            return costing(3, toMap(entries, type, raw));
        }
        if (raw == IntStream.class) {
            return convert(items, int[].class, null) instanceof int[] all ? costing(3, IntStream.of(all)) : null;
        }
        boolean isRead = raw == Iterator.class || raw == Stream.class;
        Collection<Object> collection = isRead ? new ArrayList<>() : emptyCollection(raw);
        if (collection == null) return impossible();
        for (Object item : items) {
            Object each = convert(item, Types.argumentOf(type, 0), hint);
            try {
                if (isPossible && !leftInstancesOut) collection.add(each);
            } catch (ClassCastException | NullPointerException cannotHoldIt) {
                return impossible();
            }
        }
        return !isRead ? costing(1, collection) : costing(3, raw == Stream.class ? collection.stream() : collection.iterator());
    }

    private static Collection<Object> emptyCollection(Class<?> type) {
        if (type.isAssignableFrom(ArrayList.class)) return new ArrayList<>();
        List<Collection<Object>> kinds = List.of(
            new LinkedList<>(), new LinkedHashSet<>(), new ArrayDeque<>(), new Vector<>(), new Stack<>(), new TreeSet<>(), new PriorityQueue<>());
        for (Collection<Object> kind : kinds) {
            if (type.isInstance(kind)) return kind;
        }
        return null;
    }

    private Object toMap(Collection<? extends Map.Entry<?, ?>> entries, Type type, Class<?> raw) throws Members.Thrown {
        Map<Object, Object> map = raw.isAssignableFrom(LinkedHashMap.class)
            ? new LinkedHashMap<>()
            : raw == Hashtable.class ? new Hashtable<>() : new TreeMap<>();
        if (!raw.isInstance(map)) return impossible();
        Type keyType = Types.argumentOf(type, 0);
        for (Map.Entry<?, ?> entry : entries) {
            Object key = convert(entry.getKey() instanceof String text ? keyFrom(text, Types.rawOf(keyType)) : entry.getKey(), keyType, null);
            Object value = convert(entry.getValue(), Types.argumentOf(type, 1), null);
            try {
                if (isPossible && !leftInstancesOut) map.put(key, value);
            } catch (ClassCastException | NullPointerException cannotHoldIt) {
                return impossible();
            }
        }
        return costing(raw == Object.class ? 6 : 1, map);
    }

    /** JSON's keys are always text. */
    private static Object keyFrom(String text, Class<?> type) {
        if (type == Boolean.class && text.matches("true|false")) return Boolean.valueOf(text);
        if (!NUMBERS.contains(type) || !text.matches("-?\\d+(\\.\\d+)?")) return text;
        return text.contains(".") ? (Object) Double.valueOf(text) : new BigInteger(text);
    }
}
