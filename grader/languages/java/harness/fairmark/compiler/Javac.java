package fairmark.compiler;

import com.sun.source.util.JavacTask;
import java.io.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/** The JDK's compiler, in memory. It sees the JDK, this harness and what it is given, and nothing else. */
final class Javac {

    /** Every source has this name, and so has the class that the parser makes up around members outside one. */
    static final String IMPLIED_CLASS = "$Implied";

    private static final List<String> OPTIONS = List.of(
        "-proc:none",
        "-implicit:none",
        "-g",
        "-parameters",
        "-nowarn",
        "-Xlint:none",
        "-Xmaxerrs",
        "1000",
        // The usual way to join strings costs each fresh JVM tens of milliseconds.
        "-XDstringConcat=inline"
    );
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager FILES = openFiles();

    static final class Source extends SimpleJavaFileObject {

        final int index;
        private final String text;

        Source(int index, String text) {
            super(URI.create("source:/" + index + "/" + IMPLIED_CLASS + ".java"), Kind.SOURCE);
            this.index = index;
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** A class may be in a file of any name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    record Output(int source, ByteArrayOutputStream bytes) {}

    /** `code` is javac's name for the kind of error, and `start` and `end` are positions in the text that it was given. */
    record Complaint(int source, int line, String message, String code, long start, long end) {
        private static final String UNSUPPORTED = "unsupported";

        Complaint saying(String cause) {
            return new Complaint(source, line, cause, code, start, end);
        }

        Complaint at(int otherLine) {
            return new Complaint(source, otherLine, message, code, start, end);
        }

        /** The code may well be right, and needs something that the grader lacks. */
        Complaint lacking(String cause) {
            return new Complaint(source, line, cause, UNSUPPORTED, start, end);
        }

        boolean isUnsupported() {
            return code.equals(UNSUPPORTED);
        }
    }

    final JavacTask task;
    final List<Output> outputs = new ArrayList<>();
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();

    Javac(List<Source> sources) {
        this(sources, FILES);
    }

    Javac(List<Source> sources, JavaFileManager classPath) {
        JavaFileManager inMemory = new ForwardingJavaFileManager<>(classPath) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                Location place,
                String name,
                JavaFileObject.Kind kind,
                FileObject from
            ) {
                return new SimpleJavaFileObject(URI.create("class:/" + outputs.size()), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        outputs.add(new Output(indexOf(from), new ByteArrayOutputStream()));
                        return outputs.get(outputs.size() - 1).bytes;
                    }
                };
            }
        };
        task = (JavacTask) COMPILER.getTask(Writer.nullWriter(), inMemory, diagnostics, OPTIONS, null, sources);
    }

    /** javac may hand back a wrapper of the file, so the index is read from its address. */
    static int indexOf(FileObject source) {
        return Integer.parseInt(source.toUri().getPath().split("/")[1]);
    }

    List<Complaint> errors() {
        List<Complaint> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
            if (found.getKind() != Diagnostic.Kind.ERROR) continue;
            String message = found.getMessage(Locale.ROOT);
            if (found.getSource() == null) throw new IllegalStateException("javac failed: " + message);
            int line = (int) Math.max(1, found.getLineNumber());
            long start = found.getStartPosition(), end = found.getEndPosition();
            errors.add(new Complaint(indexOf(found.getSource()), line, message, found.getCode(), start, end));
        }
        return errors;
    }

    static StandardJavaFileManager openFiles(String... jars) {
        try {
            StandardJavaFileManager files = COMPILER.getStandardFileManager(null, Locale.ROOT, null);
            List<File> path = new ArrayList<>(List.of(new File(System.getProperty("java.class.path"))));
            for (String jar : jars) path.add(new File(jar));
            files.setLocation(StandardLocation.CLASS_PATH, path);
            files.setLocation(StandardLocation.SOURCE_PATH, List.of());
            return files;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
