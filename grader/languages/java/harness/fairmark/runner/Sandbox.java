package fairmark.runner;

import fairmark.guest.*;
import fairmark.wire.Json;
import java.io.InputStream;
import java.util.*;

/** A program with tests' classes beside it, and the sessions in which those run. */
public final class Sandbox {

    private static final int KEPT_OUTPUT = 8000, MAX_CAUSES = 10, MAX_FRAMES = 20;

    public final TestData testData;
    private final Program program = new Program();
    private final Set<String> testClasses = new HashSet<>();
    private final Json options;
    private World world;
    private Console console;

    public Sandbox(Json options) {
        this.options = options;
        program.add(options.list("testClasses", Json.class));
        program.add(options.list("classes", Json.class));
        for (Json each : options.list("testClasses", Json.class)) testClasses.add(each.text("name"));
        List<Disk.DataFile> files = Decoder.filesOf(options, "testFiles");
        testData = new TestData(files, options.list("sharedFiles", String.class), options.flag("isListing"), this::isProgramRunning);
    }

    /** One in which no class has static state left from earlier tests. */
    public ClassLoader loader() {
        ClassLoader loader = program.loaderFor(null, false);
        // As Maven and Gradle run tests.
        loader.setDefaultAssertionStatus(true);
        return loader;
    }

    public void open(long seed, long steps, long outputCharacters) {
        close();
        Defaults.restore();
        Disk disk = new Disk(Decoder.filesOf(options, "files"));
        disk.testData = testData;
        world = new World(seed, steps, options.number("memoryMegabytes"), disk);
        disk.layOut();
        console = new Console(outputCharacters, KEPT_OUTPUT);
        System.setOut(console.printer("out"));
        System.setErr(console.printer("err"));
        System.setIn(InputStream.nullInputStream());
    }

    public void startTest(long steps) {
        world.startTest(steps, options.number("memoryMegabytes"));
        console.startRequest();
    }

    public String takeOutput() {
        return program.withOwnNames(console.take());
    }

    public void close() {
        if (world != null) world.close();
        world = null;
    }

    public Json faultOf(Throwable thrown) {
        return Fault.of(thrown, program).toJson();
    }

    /** The innermost line of the student's own code that this or a cause of it passed through, or null. */
    public Json locate(Throwable thrown) {
        Json location = null;
        for (int depth = 0; thrown != null && location == null && depth < MAX_CAUSES; depth++, thrown = thrown.getCause()) {
            location = Fault.locate(thrown.getStackTrace(), program);
        }
        return location;
    }

    /** The lines of the tests among these frames, innermost first. */
    public List<Json> testLines(StackTraceElement[] frames) {
        List<Json> lines = new ArrayList<>();
        for (StackTraceElement frame : frames) {
            if (lines.size() == MAX_FRAMES || frame.getLineNumber() <= 0 || !testClasses.contains(frame.getClassName())) continue;
            lines.add(Json.of("file", program.get(frame.getClassName()).file()).with("line", frame.getLineNumber()));
        }
        return lines;
    }

    public static boolean hasStrayThreads() {
        return RunServer.hasStrayThreads();
    }

    /** A method reference leaves only a hidden frame, and on a thread of its own it has no caller but the library. */
    private boolean isProgramRunning() {
        return StackWalker.getInstance(StackWalker.Option.SHOW_HIDDEN_FRAMES).walk(frames ->
            frames.map(frame -> frame.getClassName().replaceFirst("\\$\\$Lambda.*", ""))
                .anyMatch(name -> program.get(name) != null && !testClasses.contains(name))
        );
    }
}
