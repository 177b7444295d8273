package fairmark.guest;

import java.util.*;
import javax.swing.JComponent;
import javax.swing.UIManager;

/** The settings of the whole JVM. Every session finds them the same, on any machine and whatever the last one did. */
public final class Defaults {

    private static final Properties PROPERTIES = withoutTheMachine();
    private static final Deque<Runnable> UNDOING = new ArrayDeque<>();

    private Defaults() {}

    public static void restore() {
        while (!UNDOING.isEmpty()) UNDOING.pop().run();
        if (!System.getProperties().equals(PROPERTIES)) System.setProperties((Properties) PROPERTIES.clone());
        Locale.setDefault(Locale.US);
        // It is then read again from the properties.
        TimeZone.setDefault(null);
        Thread.setDefaultUncaughtExceptionHandler(null);
    }

    @Replaces(UIManager.class)
    public static Object put(Object key, Object value) {
        Object old = UIManager.put(key, value);
        UNDOING.push(() -> UIManager.put(key, old));
        return old;
    }

    @Replaces(JComponent.class)
    public static void setDefaultLocale(Locale locale) {
        UNDOING.push(() -> JComponent.setDefaultLocale(Locale.US));
        JComponent.setDefaultLocale(locale);
    }

    @Replaces(Thread.class)
    public static void setName(Thread thread, String name) {
        String old = thread.getName();
        UNDOING.push(() -> thread.setName(old));
        thread.setName(name);
    }

    private static Properties withoutTheMachine() {
        Properties properties = (Properties) System.getProperties().clone();
        for (String name : properties.stringPropertyNames()) {
            if (name.endsWith(".encoding") && !name.startsWith("sun.io")) properties.setProperty(name, "UTF-8");
            boolean isOfLocale = name.startsWith("user.") &&
                (name.endsWith(".format") || name.endsWith(".display") || name.endsWith(".script") || name.endsWith(".variant"));
            if (isOfLocale) properties.remove(name);
        }
        return properties;
    }
}
