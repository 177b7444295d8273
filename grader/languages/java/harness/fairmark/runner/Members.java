package fairmark.runner;

import fairmark.guest.Watch;
import java.lang.reflect.*;
import java.util.*;

/** Reaches constructors, methods and fields of any visibility. */
final class Members {

    private final Map<Class<?>, Map<String, List<Executable>>> methods = new HashMap<>();
    private final Map<Class<?>, Boolean> ownTexts = new HashMap<>();
    private final ClassLoader loader;

    Members(ClassLoader loader) {
        this.loader = loader;
    }

    Object construct(Class<?> type, Call args) throws Exception {
        if (Modifier.isAbstract(type.getModifiers())) {
            throw Fault.missing("no object, because " + type.getSimpleName() + " is abstract");
        }
        return invoke(List.of(type.getDeclaredConstructors()), null, args, type, "constructor");
    }

    Object call(Class<?> type, Object receiver, String name, List<Object> args) throws Exception {
        return call(type, receiver, name, new Call(args, List.of()));
    }

    /** A null receiver asks for a static method. */
    Object call(Class<?> type, Object receiver, String name, Call args) throws Exception {
        List<Executable> candidates = new ArrayList<>();
        for (Executable method : named(type, name)) {
            if (receiver != null || Modifier.isStatic(method.getModifiers())) candidates.add(method);
        }
        return invoke(candidates, receiver, args, type, (receiver == null ? "static method " : "method ") + name);
    }

    boolean has(Class<?> type, String name, int parameters) {
        for (Executable method : named(type, name)) {
            if (method.getParameterCount() == parameters) return true;
        }
        return false;
    }

    /** Static or not, and with or without its parameter, as Java 25 allows. */
    boolean hasMain(Class<?> type) {
        return has(type, "main", 1) || has(type, "main", 0);
    }

    void callMain(Object target) throws Exception {
        call(target.getClass(), target, "main", has(target.getClass(), "main", 1) ? List.of(List.of()) : List.of());
    }

    /** Runs the main method that the java command of Java 25 would choose. */
    void launch(Class<?> type, String[] args) throws Exception {
        for (Class<?>[] parameters : new Class<?>[][] { { String[].class }, {} }) {
            for (Executable main : named(type, "main")) {
                if (Modifier.isPrivate(main.getModifiers()) || !Arrays.equals(main.getParameterTypes(), parameters)) continue;
                Object receiver = Modifier.isStatic(main.getModifiers()) ? null : construct(type, new Call(List.of(), List.of()));
                List<Object> given = parameters.length == 0 ? List.of() : List.of(Arrays.asList(args));
                invoke(List.of(main), receiver, new Call(given, List.of()), type, "main method");
                return;
            }
        }
        throw Fault.missing("no method public static void main(String[] args) in " + type.getSimpleName());
    }

    /** Whether the student's class takes clicks without a listener. */
    boolean handlesOldEvents(Class<?> type) {
        for (String name : List.of("mouseDown", "mouseUp", "handleEvent", "processMouseEvent")) {
            for (Executable method : named(type, name)) {
                if (method.getDeclaringClass().getClassLoader() instanceof SessionLoader) return true;
            }
        }
        return false;
    }

    /** False where toString describes where an object is, not what it holds. */
    boolean hasOwnText(Class<?> type) throws NoSuchMethodException {
        if (!ownTexts.containsKey(type)) {
            Class<?> author = type.getMethod("toString").getDeclaringClass();
            ownTexts.put(type, author != Object.class && !author.getName().equals("java.awt.Component"));
        }
        return ownTexts.get(type);
    }

    static Field field(Class<?> type, String name) throws Fault {
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                if (field.getName().equals(name) && field.trySetAccessible()) return field;
            }
        }
        throw Fault.missing("no field " + name + " in " + type.getSimpleName());
    }

    /** Those written in the student's classes, inherited ones first. */
    static List<Field> instanceFields(Class<?> type) {
        if (type == null || !(type.getClassLoader() instanceof SessionLoader)) return new ArrayList<>();
        List<Field> fields = instanceFields(type.getSuperclass());
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) fields.add(field);
        }
        return fields;
    }

    static Object read(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private List<Executable> named(Class<?> type, String name) {
        if (!methods.containsKey(type)) methods.put(type, new HashMap<>());
        Map<String, List<Executable>> known = methods.get(type);
        if (!known.containsKey(name)) {
            known.put(name, new ArrayList<>());
            collect(type, name, known.get(name));
        }
        return known.get(name);
    }

    /** A library's hidden class is reached through the interface that declares the method. */
    private static void collect(Class<?> type, String name, List<Executable> found) {
        if (type == null) return;
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(name) && !method.isSynthetic() && method.trySetAccessible()) found.add(method);
        }
        collect(type.getSuperclass(), name, found);
        for (Class<?> parent : type.getInterfaces()) collect(parent, name, found);
    }

    private Object invoke(
        List<? extends Executable> candidates,
        Object receiver,
        Call args,
        Class<?> type,
        String what
    ) throws Exception {
        Arguments best = null;
        for (Executable candidate : candidates) {
            Arguments arguments = new Arguments(candidate, args, loader);
            if (arguments.fitsBetterThan(best)) best = arguments;
        }
        Object[] built = best == null ? null : best.build();
        if (built == null) {
            String taking = args.given.isEmpty() ? " that takes no arguments" : " that takes these arguments";
            throw Fault.missing("no " + what + " in " + type.getSimpleName() + (candidates.isEmpty() ? "" : taking));
        }
        try {
            best.method.setAccessible(true);
            args.chosen = best;
            if (args.onStart != null) args.onStart.run();
            if (!(best.method instanceof Method method)) return ((Constructor<?>) best.method).newInstance(built);
            Object result = method.invoke(receiver, built);
            return method.getReturnType() == void.class ? Watch.NOTHING : result;
        } catch (InvocationTargetException wrapper) {
            throw new Thrown(wrapper.getCause());
        }
    }

    /** What student code threw, as opposed to an error in the harness. */
    static final class Thrown extends Exception {

        Thrown(Throwable cause) {
            super(null, cause, false, false);
        }
    }
}
