package fairmark.compiler;

import fairmark.classfile.Api;
import fairmark.classfile.ClassFile;
import fairmark.wire.Json;
import java.io.*;
import java.net.URI;
import java.util.*;
import javax.lang.model.element.*;
import javax.tools.*;

/** The compiled classes that tests are built against. */
final class TestedProgram {

    private static final String FOLDER = Plan.PACKAGE + "/";
    private static final Map<String, StandardJavaFileManager> LIBRARIES = new HashMap<>();

    /** As the grader sent them, but for those that had to be renamed. */
    final List<Json> classes;
    /** The simple names of the top-level ones. */
    final Set<String> names = new TreeSet<>();
    boolean wasRenamed;

    TestedProgram(List<Json> classes) {
        this.classes = classes;
        for (Json each : classes) {
            String name = each.text("name").substring(FOLDER.length());
            if (!name.contains(".") && name.indexOf('$', 1) < 0) names.add(name);
        }
    }

    /** Frees a name that means something else in the tests, such as Assertions, String or a test's own. */
    void giveUp(String name) {
        if (!names.remove(name)) return;
        String other = name + "_";
        while (!names.add(other)) other += "_";
        wasRenamed = true;
        for (Json each : classes) {
            ClassFile file = new ClassFile(bytesOf(each));
            Api.rename(file, FOLDER + name, FOLDER + other);
            each.with("name", file.name().replace('/', '.')).with("bytes", Base64.getEncoder().encodeToString(file.toBytes()));
        }
    }

    /** The same for any two programs with which tests that use only these words compile alike. */
    String describe(Set<String> words) {
        SortedSet<String> parts = new TreeSet<>();
        for (ClassFile file : files().values()) {
            if (!file.name().matches(".*\\$\\d.*")) parts.add(Api.describe(file, words));
        }
        return parts.toString();
    }

    /** Copies, by their names with slashes. */
    Map<String, ClassFile> files() {
        Map<String, ClassFile> files = new LinkedHashMap<>();
        for (Json each : classes) files.put(each.text("name").replace('.', '/'), new ClassFile(bytesOf(each)));
        return files;
    }

    /** The top-level class of this program that declares the element, or null. */
    String ownerOf(Element element) {
        Element top = element;
        while (top != null && !(top.getEnclosingElement() instanceof PackageElement)) top = top.getEnclosingElement();
        if (!(top instanceof TypeElement type) || !type.getQualifiedName().toString().startsWith(Plan.PACKAGE + ".")) return null;
        return names.contains(type.getSimpleName().toString()) ? type.getSimpleName().toString() : null;
    }

    /** These classes and a jar of libraries. */
    JavaFileManager classPath(String jar) {
        return new ForwardingJavaFileManager<>(LIBRARIES.computeIfAbsent(jar, Javac::openFiles)) {
            @Override
            public Iterable<JavaFileObject> list(Location place, String home, Set<JavaFileObject.Kind> kinds, boolean recurse)
                throws IOException {
                if (place != StandardLocation.CLASS_PATH || !(home + ".").startsWith(Plan.PACKAGE + ".")) {
                    return super.list(place, home, kinds, recurse);
                }
                List<JavaFileObject> found = new ArrayList<>();
                for (Json each : classes) {
                    String name = each.text("name");
                    if (name.substring(0, name.lastIndexOf('.')).equals(home)) found.add(new Compiled(each));
                }
                return found;
            }

            @Override
            public String inferBinaryName(Location place, JavaFileObject file) {
                return file instanceof Compiled compiled ? compiled.built.text("name") : super.inferBinaryName(place, file);
            }
        };
    }

    private static byte[] bytesOf(Json built) {
        return Base64.getDecoder().decode(built.text("bytes"));
    }

    private static final class Compiled extends SimpleJavaFileObject {

        private final Json built;

        Compiled(Json built) {
            super(URI.create("class:/program.class"), Kind.CLASS);
            this.built = built;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(bytesOf(built));
        }
    }
}
