package fairmark.runner;

import fairmark.classfile.ClassFile;
import fairmark.classfile.Wrappers;
import fairmark.wire.Json;
import java.util.*;
import java.util.regex.Pattern;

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
    SessionLoader loaderFor(String watchedClass, boolean countsLibrary) {
        String key = countsLibrary + " " + watchedClass;
        SessionLoader last = loaders.get(key);
        if (last == null || !Collections.disjoint(last.defined, withStaticState)) {
            loaders.put(key, new SessionLoader(this, lineageOf(watchedClass), countsLibrary));
        }
        return loaders.get(key);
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

    /** The text as the code would have made it, had its classes not been moved into a package of ours. */
    String withOwnNames(String text) {
        if (!text.contains("submission.")) return text;
        return Pattern.compile("submission\\.(?:p\\d+\\.)?(\\p{javaJavaIdentifierPart}+)")
            .matcher(text)
            .replaceAll(found -> classes.containsKey(found.group()) ? "$1" : "$0");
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
