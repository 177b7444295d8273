package fairmark.runner;

import java.lang.invoke.MethodType;
import java.lang.reflect.*;
import java.util.*;

/** Converts a request's arguments to the types of one method's parameters, and counts how far they had to bend. */
final class Arguments {

    /** An object that is passed as it is, even if it is a list. */
    record Held(Object object) {}

    private static final int IMPOSSIBLE = 1 << 20;
    private static final List<Class<?>> NUMBERS = List.of(
        Integer.class,
        Long.class,
        Double.class,
        Float.class,
        Short.class,
        Byte.class
    );

    final Object[] converted;
    private long cost;

    Arguments(Executable method, List<Object> given) {
        // Reading generic types is slow, and only a list needs them.
        boolean hasList = false;
        for (Object arg : given) hasList |= arg instanceof List || arg instanceof Held;
        Type[] types = hasList ? method.getGenericParameterTypes() : method.getParameterTypes();
        List<Object> args = given;
        if (method.isVarArgs() && given.size() >= types.length - 1 && !endsInArray(given, types.length)) {
            args = new ArrayList<>(given.subList(0, types.length - 1));
            args.add(given.subList(types.length - 1, given.size()));
            cost += 10;
        }
        converted = new Object[types.length];
        if (args.size() != types.length || types.length != method.getParameterCount()) cost = IMPOSSIBLE;
        else for (int index = 0; index < types.length; index++) {
            converted[index] = convert(args.get(index), types[index]);
        }
    }

    boolean fitsBetterThan(Arguments other) {
        return cost < (other == null ? IMPOSSIBLE : other.cost);
    }

    private static boolean endsInArray(List<Object> given, int count) {
        return given.size() == count && given.get(count - 1) instanceof List;
    }

    private Object convert(Object value, Type type) {
        Class<?> raw = rawOf(type);
        Class<?> boxed = raw.isPrimitive() ? MethodType.methodType(raw).wrap().returnType() : raw;
        if (value instanceof Held held) {
            if (boxed.isInstance(held.object)) return held.object;
            Object plain = held.object instanceof Object[] array ? Arrays.asList(array) : held.object;
            return convert(plain instanceof Number number ? (Object) number.doubleValue() : plain, type);
        }
        if (value == null) return raw.isPrimitive() ? costing(IMPOSSIBLE, null) : null;
        if (value instanceof Double number) return convertNumber(number, boxed);
        if (value instanceof Collection<?> items) return convertList(items, type, raw);
        if (boxed.isInstance(value)) return costing(boxed == value.getClass() ? 0 : 2, value);
        if (value instanceof String text && boxed == Character.class && text.length() == 1) {
            return costing(1, text.charAt(0));
        }
        if (value instanceof String text && raw == char[].class) return costing(3, text.toCharArray());
        return costing(IMPOSSIBLE, null);
    }

    private Object convertNumber(double number, Class<?> boxed) {
        Number[] forms = { (int) number, (long) number, number, (float) number, (short) number, (byte) number };
        for (int index = 0; index < forms.length; index++) {
            boolean isExact = forms[index].doubleValue() == number || forms[index] instanceof Float;
            if (isExact && boxed.isAssignableFrom(NUMBERS.get(index))) {
                return costing(index + (boxed == NUMBERS.get(index) ? 0 : 6), forms[index]);
            }
        }
        return costing(IMPOSSIBLE, null);
    }

    private Object convertList(Collection<?> items, Type type, Class<?> raw) {
        if (raw.isArray()) {
            Type element = type instanceof GenericArrayType array
                ? array.getGenericComponentType()
                : raw.getComponentType();
            Object array = Array.newInstance(raw.getComponentType(), items.size());
            int index = 0;
            for (Object item : items) {
                Object each = convert(item, element);
                if (cost < IMPOSSIBLE) Array.set(array, index++, each);
            }
            return array;
        }
        Type element = type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[0] : Object.class;
        List<Collection<Object>> kinds = List.of(
            new ArrayList<>(),
            new LinkedList<>(),
            new LinkedHashSet<>(),
            new ArrayDeque<>(),
            new Vector<>()
        );
        for (Collection<Object> collection : kinds) {
            if (!raw.isInstance(collection)) continue;
            for (Object item : items) {
                Object each = convert(item, element);
                if (cost < IMPOSSIBLE) collection.add(each);
            }
            return costing(1, collection);
        }
        return costing(IMPOSSIBLE, null);
    }

    private Object costing(int amount, Object value) {
        cost += amount;
        return value;
    }

    private static Class<?> rawOf(Type type) {
        if (type instanceof ParameterizedType generic) return rawOf(generic.getRawType());
        if (type instanceof GenericArrayType array) return rawOf(array.getGenericComponentType()).arrayType();
        if (type instanceof TypeVariable<?> variable) return rawOf(variable.getBounds()[0]);
        if (type instanceof WildcardType wildcard) return rawOf(wildcard.getUpperBounds()[0]);
        return (Class<?>) type;
    }
}
