package fairmark.runner;

import fairmark.classfile.ClassFile;
import fairmark.classfile.Wrappers;
import fairmark.guest.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Defines the student's classes afresh, so that no static field outlives a session. */
public final class SessionLoader extends ClassLoader {

    private static final List<String> EVALUATORS = List.of("javax.script.", "javax.tools.", "jdk.jshell.");

    final Members members = new Members(this);
    final Set<String> defined = new HashSet<>();
    private final Program program;
    private final Set<String> watched;
    private final boolean countsLibrary;

    SessionLoader(Program program, Set<String> watched, boolean countsLibrary) {
        super(SessionLoader.class.getClassLoader());
        this.program = program;
        this.watched = watched;
        this.countsLibrary = countsLibrary;
    }

    /** Script engines, jshell and the compiler run code that no one has looked at, so they are never loaded. */
    public static boolean evaluatesCode(String className) {
        for (String prefix : EVALUATORS) {
            if (className.startsWith(prefix)) return !className.endsWith("Exception");
        }
        return false;
    }

    /** For a library that reads on the code's behalf, as JUnit does a table of parameters. */
    @Override
    public InputStream getResourceAsStream(String name) {
        try {
            return Resources.getSystemResourceAsStream(name.replaceFirst("^submission/", ""));
        } catch (IOException unreadable) {
            return null;
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Program.Compiled compiled = program.get(name);
        if (compiled == null) {
            if (evaluatesCode(name) || (name.startsWith("fairmark.") && !name.startsWith("fairmark.guest."))) {
                throw new ClassNotFoundException(name);
            }
            return getParent().loadClass(name);
        }
        Class<?> known = findLoadedClass(name);
        if (known != null) return known;
        byte[] bytes = watched.contains(name) ? program.watched(name) : compiled.bytes();
        if (countsLibrary) {
            ClassFile file = new ClassFile(bytes);
            Wrappers.countLibraryWork(file);
            bytes = file.toBytes();
        }
        defined.add(name);
        return defineClass(name, bytes, 0, bytes.length);
    }
}
