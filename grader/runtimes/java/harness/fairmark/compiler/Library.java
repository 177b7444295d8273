package fairmark.compiler;

import fairmark.guest.Pair;
import fairmark.guest.applet.*;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.Set;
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

    private static final Set<String> PACKAGES = ModuleLayer.boot().modules().stream()
        .flatMap(module -> module.getPackages().stream().filter(module::isExported))
        .filter(name -> !name.equals("java.applet"))
        .collect(Collectors.toSet());

    private Library() {}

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
