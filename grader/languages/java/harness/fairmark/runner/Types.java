package fairmark.runner;

import fairmark.wire.Json;
import java.lang.reflect.*;
import java.util.List;

/** Reads declared types, the student's by reflection and the reference's from their outlines. */
final class Types {

    private static final List<String> PACKAGES = List.of("submission.", "java.lang.", "java.util.", "java.math.", "java.time.");
    private static final List<Class<?>> PRIMITIVES = List.of(
        int.class, long.class, double.class, float.class, short.class, byte.class, char.class, boolean.class);

    private static final List<Class<?>> BOXES = List.of(
        Integer.class, Long.class, Double.class, Float.class, Short.class, Byte.class, Character.class, Boolean.class);

    private Types() {}

    static Class<?> rawOf(Type type) {
        if (type instanceof Class<?> plain) return plain;
        if (type instanceof ParameterizedType generic) return rawOf(generic.getRawType());
        if (type instanceof GenericArrayType array) return rawOf(array.getGenericComponentType()).arrayType();
        if (type instanceof TypeVariable<?> variable) return rawOf(variable.getBounds()[0]);
        return rawOf(((WildcardType) type).getUpperBounds()[0]);
    }

    static Class<?> boxed(Class<?> type) {
        return type.isPrimitive() ? BOXES.get(PRIMITIVES.indexOf(type)) : type;
    }

    /** Object where the type has no such argument. */
    static Type argumentOf(Type type, int index) {
        if (type instanceof WildcardType wildcard) return argumentOf(wildcard.getUpperBounds()[0], index);
        Type[] arguments = type instanceof ParameterizedType generic ? generic.getActualTypeArguments() : new Type[0];
        return index < arguments.length ? arguments[index] : Object.class;
    }

    /** Such as `List[]` for `java.util.List<String>[]`. */
    static String erasedName(Json outline) {
        String text = outline.text("text").replaceAll("<.*>", "").replace("...", "[]");
        return text.substring(text.lastIndexOf('.') + 1);
    }

    /** The class that an outline names, or null. */
    static Class<?> named(Json outline, ClassLoader loader) {
        return outline.text("kind").equals("type-parameter") ? null : named(erasedName(outline), loader);
    }

    private static Class<?> named(String name, ClassLoader loader) {
        if (name.endsWith("[]")) {
            Class<?> component = named(name.substring(0, name.length() - 2), loader);
            return component == null ? null : component.arrayType();
        }
        for (Class<?> primitive : PRIMITIVES) {
            if (primitive.getName().equals(name)) return primitive;
        }
        for (String home : PACKAGES) {
            try {
                return Class.forName(home + name, false, loader);
            } catch (ClassNotFoundException elsewhere) {
                // The next package may have it.
            }
        }
        return null;
    }
}
