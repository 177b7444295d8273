package fairmark.compiler;

import com.sun.source.util.JavacTask;
import java.io.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/** The JDK's compiler, in memory. It sees the JDK, this harness and the sources that it is given, and nothing else. */
final class Javac {

    private static final List<String> OPTIONS = List.of(
        "-proc:none",
        "-implicit:none",
        "-g",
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
            super(URI.create("source:/" + index + "/Submission.java"), Kind.SOURCE);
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

    record Complaint(int source, int line, String message) {}

    final JavacTask task;
    final List<Output> outputs = new ArrayList<>();
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();

    Javac(List<Source> sources) {
        JavaFileManager inMemory = new ForwardingJavaFileManager<>(FILES) {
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
            errors.add(new Complaint(indexOf(found.getSource()), (int) Math.max(1, found.getLineNumber()), message));
        }
        return errors;
    }

    private static StandardJavaFileManager openFiles() {
        try {
            StandardJavaFileManager files = COMPILER.getStandardFileManager(null, Locale.ROOT, null);
            files.setLocation(StandardLocation.CLASS_PATH, List.of(new File(System.getProperty("java.class.path"))));
            files.setLocation(StandardLocation.SOURCE_PATH, List.of());
            return files;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
