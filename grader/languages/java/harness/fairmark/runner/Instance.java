package fairmark.runner;

import java.lang.reflect.*;
import java.util.*;
import sun.reflect.ReflectionFactory;

/** Makes an object of one of the student's classes from a JSON object. */
final class Instance {

    private final Conversion conversion;
    private final Type type;
    private final Class<?> raw;
    private final Map<String, Object> given;

    Instance(Conversion conversion, Type type, Map<String, Object> given) {
        this.conversion = conversion;
        this.type = type;
        this.given = given;
        raw = Types.rawOf(type);
    }

    /** By a constructor with those names; else by fields with them; else, as names are the student's own, by position. */
    Object build() throws Members.Thrown {
        if (Modifier.isAbstract(raw.getModifiers()) || raw.isEnum()) return conversion.impossible();
        conversion.leftInstancesOut |= !conversion.makesInstances;
        List<Constructor<?>> constructors = new ArrayList<>(List.of(raw.getDeclaredConstructors()));
        constructors.removeIf(each -> each.getParameterCount() != given.size());
        constructors.sort(Comparator.comparing(Constructor::toString));
        for (Constructor<?> constructor : constructors) {
            List<Object> named = new ArrayList<>();
            for (Parameter parameter : constructor.getParameters()) {
                if (given.containsKey(parameter.getName())) named.add(given.get(parameter.getName()));
            }
            // Trying first would double the work at every level of a tree.
            if (named.size() == given.size() && (constructors.size() == 1 || fits(constructor, named))) return construct(constructor, named);
        }
        Map<String, Field> fields = new HashMap<>();
        for (Field field : Members.instanceFields(raw)) fields.put(field.getName(), field);
        if (!raw.isRecord() && fields.keySet().containsAll(given.keySet())) return conversion.costing(1, fill(fields, constructors));
        List<Object> inOrder = new ArrayList<>(given.values());
        for (Constructor<?> constructor : constructors) {
            if (constructors.size() == 1 || fits(constructor, inOrder)) return conversion.costing(20, construct(constructor, inOrder));
        }
        return conversion.impossible();
    }

    private boolean fits(Constructor<?> constructor, List<Object> args) throws Members.Thrown {
        Conversion trial = conversion.trial();
        convert(trial, constructor, args);
        return trial.isPossible;
    }

    private Object[] convert(Conversion by, Constructor<?> constructor, List<Object> args) throws Members.Thrown {
        Object[] converted = new Object[args.size()];
        Parameter[] parameters = constructor.getParameters();
        for (int index = 0; index < converted.length; index++) {
            converted[index] = by.convert(args.get(index), actual(parameters[index].getParameterizedType()), null);
        }
        return converted;
    }

    private Object construct(Constructor<?> constructor, List<Object> args) throws Members.Thrown {
        Object[] converted = convert(conversion, constructor, args);
        return conversion.makesInstances && conversion.isPossible ? instantiate(constructor, converted) : null;
    }

    private Object fill(Map<String, Field> fields, List<Constructor<?>> sameCount) throws Members.Thrown {
        List<Object> values = new ArrayList<>();
        for (String name : given.keySet()) values.add(conversion.convert(given.get(name), actual(fields.get(name).getGenericType()), null));
        if (!conversion.makesInstances || !conversion.isPossible) return null;
        try {
            Object object = blank(sameCount, values);
            int index = 0;
            for (String name : given.keySet()) fields.get(name).set(object, values.get(index++));
            return object;
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** A constructor is preferred, since it also starts the fields that were not given. */
    private Object blank(List<Constructor<?>> sameCount, List<Object> values) throws Members.Thrown, NoSuchMethodException {
        for (Constructor<?> constructor : raw.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == 0) return instantiate(constructor);
        }
        for (Constructor<?> constructor : sameCount) {
            try {
                return instantiate(constructor, values.toArray());
            } catch (IllegalArgumentException | Members.Thrown takesSomethingElse) {
                // Its parameters may mean other things, or come in another order.
            }
        }
        return instantiate(ReflectionFactory.getReflectionFactory().newConstructorForSerialization(raw, Object.class.getConstructor()));
    }

    private static Object instantiate(Constructor<?> constructor, Object... args) throws Members.Thrown {
        try {
            constructor.setAccessible(true);
            return constructor.newInstance(args);
        } catch (InvocationTargetException wrapper) {
            throw new Members.Thrown(wrapper.getCause());
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** In a `Node<Long>`, a `T` is a Long and a `Node<T>` is another of the same. */
    private Type actual(Type declared) {
        if (Types.rawOf(declared) == raw) return type;
        int index = Arrays.asList(raw.getTypeParameters()).indexOf(declared);
        return index < 0 || Types.argumentOf(type, index) == Object.class ? declared : Types.argumentOf(type, index);
    }
}
