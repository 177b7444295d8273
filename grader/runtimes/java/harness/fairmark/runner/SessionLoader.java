package fairmark.runner;

import java.util.HashSet;
import java.util.Set;

/** Defines the student's classes afresh, so that no static field outlives a session. */
final class SessionLoader extends ClassLoader {

    final Members members = new Members();
    final Set<String> defined = new HashSet<>();
    private final Program program;
    private final Set<String> watched;

    SessionLoader(Program program, Set<String> watched) {
        super(SessionLoader.class.getClassLoader());
        this.program = program;
        this.watched = watched;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Program.Compiled compiled = program.get(name);
        if (compiled == null) {
            if (name.startsWith("fairmark.") && !name.startsWith("fairmark.guest.")) {
                throw new ClassNotFoundException(name);
            }
            return getParent().loadClass(name);
        }
        Class<?> known = findLoadedClass(name);
        if (known != null) return known;
        byte[] bytes = watched.contains(name) ? program.watched(name) : compiled.bytes();
        defined.add(name);
        return defineClass(name, bytes, 0, bytes.length);
    }
}
