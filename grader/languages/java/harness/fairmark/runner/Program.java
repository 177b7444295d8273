package fairmark.runner;

import fairmark.classfile.ClassFile;
import fairmark.classfile.Wrappers;
import fairmark.wire.Json;
import java.util.*;

/** The compiled submission. */
final class Program {

    record Compiled(String name, int file, boolean isProvided, byte[] bytes) {}

    private final Map<String, Compiled> classes = new LinkedHashMap<>();
    private final Map<String, byte[]> watchedBytes = new HashMap<>();
    private final Map<String, SessionLoader> loaders = new HashMap<>();
    private final Set<String> withStaticState = new HashSet<>();

    /** A later build adds classes. Those already here are the same in it. */
    void add(List<Json> built) {
        for (Json each : built) {
            if (each.flag("hasStaticState")) withStaticState.add(each.text("name"));
            byte[] bytes = Base64.getDecoder().decode(each.text("bytes"));
            classes.putIfAbsent(
                each.text("name"),
                new Compiled(each.text("name"), (int) each.number("file"), each.flag("provided"), bytes)
            );
        }
    }

    /** Classes without static state are as good as new, so those are loaded and compiled only once. */
    SessionLoader loaderFor(String watchedClass) {
        SessionLoader last = loaders.get(watchedClass);
        if (last == null || !Collections.disjoint(last.defined, withStaticState)) {
            loaders.put(watchedClass, new SessionLoader(this, lineageOf(watchedClass)));
        }
        return loaders.get(watchedClass);
    }

    /** A class that failed to initialise is not tried again by the same loader. */
    void discardLoaders() {
        loaders.clear();
    }

    /** By its binary name, or null. */
    Compiled get(String name) {
        return classes.get(name);
    }

    /** The binary name for a simple one, or null. The shortest is the top-level class in the main package. */
    String nameOf(String simpleName) {
        String best = null;
        for (String name : classes.keySet()) {
            boolean matches = name.endsWith("." + simpleName) || name.endsWith("$" + simpleName);
            if (matches && (best == null || name.length() < best.length())) best = name;
        }
        return best;
    }

    /** The classes that declare the methods of this one: itself and the student's superclasses. */
    private Set<String> lineageOf(String name) {
        Set<String> lineage = new HashSet<>();
        for (
            String each = name;
            classes.containsKey(each);
            each = new ClassFile(get(each).bytes).superName().replace('/', '.')
        ) {
            lineage.add(each);
        }
        return lineage;
    }

    byte[] watched(String name) {
        if (!watchedBytes.containsKey(name)) {
            ClassFile file = new ClassFile(get(name).bytes);
            Wrappers.watchInstanceMethods(file);
            watchedBytes.put(name, file.toBytes());
        }
        return watchedBytes.get(name);
    }
}
