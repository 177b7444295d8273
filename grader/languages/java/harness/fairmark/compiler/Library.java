package fairmark.compiler;

import fairmark.guest.Pair;
import fairmark.guest.applet.*;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The classes that student code can import. */
final class Library {
    /** Those that some JDK lacks. Ours are used on every JDK, so that all of them give the same grade. */
    private static final Map<String, Class<?>> SUPPLIED = Map.of(
        "java.applet.Applet", Applet.class,
        "java.applet.AudioClip", AudioClip.class,
        "java.applet.AppletContext", AppletContext.class,
        "javax.swing.JApplet", JApplet.class,
        "javafx.util.Pair", Pair.class);
    static final Set<String> SUPPLIED_NAMES =
        SUPPLIED.values().stream().map(Class::getSimpleName).collect(Collectors.toSet());

    static final Set<String> PACKAGES = ModuleLayer.boot().modules().stream()
        .flatMap(module -> module.getPackages().stream().filter(module::isExported))
        .filter(name -> !name.equals("java.applet"))
        .collect(Collectors.toSet());

    static final String FOREIGN = "(javafx|javax|jakarta|org|com|sun|jdk|edu|net|io|junit|lombok|acm|processing)\\..*";

    private Library() {}

    /** Whether an absent name belongs to a library, and not to a package of the JDK or of the student. */
    static boolean isForeign(String name, Names names) {
        String home = name.replaceFirst("\\.[\\p{Lu}*].*", "");
        return name.matches(FOREIGN) && !hasPackage(home) && !names.isNearOwnPackage(home);
    }

    /** Those that importing the module brings. Empty if the JDK has no such module. */
    static Set<String> packagesOf(String module) {
        Set<String> packages = new TreeSet<>();
        ModuleFinder.ofSystem().find(module).ifPresent(found -> {
            for (Exports exports : found.descriptor().exports()) {
                if (!exports.isQualified()) packages.add(exports.source());
            }
            for (Requires other : found.descriptor().requires()) {
                if (other.modifiers().contains(Requires.Modifier.TRANSITIVE)) packages.addAll(packagesOf(other.name()));
            }
        });
        return packages;
    }

    static boolean hasPackage(String name) {
        return PACKAGES.contains(name);
    }

    /** Null where the name is not one of the supplied classes. */
    static Class<?> supplied(String qualifiedName) {
        return SUPPLIED.get(qualifiedName);
    }

    /** A public top-level class, or null. */
    static Class<?> find(String qualifiedName) {
        if (SUPPLIED.containsKey(qualifiedName)) return SUPPLIED.get(qualifiedName);
        if (!hasPackage(qualifiedName.substring(0, Math.max(0, qualifiedName.lastIndexOf('.'))))) return null;
        try {
            Class<?> type = Class.forName(qualifiedName, false, ClassLoader.getSystemClassLoader());
            return Modifier.isPublic(type.getModifiers()) ? type : null;
        } catch (ClassNotFoundException absent) {
            return null;
        }
    }

    /** Whether the name is of a library class or of something inside one. */
    static boolean holds(String qualifiedName) {
        for (String name = qualifiedName; name.contains("."); name = name.substring(0, name.lastIndexOf('.'))) {
            if (find(name) != null) return true;
        }
        return false;
    }
}
