package fairmark.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import fairmark.guest.*;
import fairmark.wire.Json;
import java.util.*;

/** One run of a main method to its end, as the java command would make it. */
final class WholeProgram {

    private static final int MAX_BYTES_IN_A_CHARACTER = 4;

    private final Program program;
    private final World world;
    private final Dialogue dialogue;
    private final long outputLimit;
    private final WorkingFolder folder;
    private Integer status;
    private List<Json> files;
    private boolean wroteTooMuch;

    WholeProgram(Program program, World world, Dialogue dialogue, long outputLimit) {
        this.program = program;
        this.world = world;
        this.dialogue = dialogue;
        this.outputLimit = outputLimit;
        folder = world.disk.layOut();
    }

    /** Returns the exit code. */
    int run(Members members, Class<?> type, Json request) throws Exception {
        Keyboard keyboard = new Keyboard(request.text("stdin"), dialogue::type);
        System.setIn(keyboard);
        world.terminal = new Terminal(keyboard, System.out);
        world.onExit = this::end;
        try {
            members.launch(type, request.list("args", String.class).toArray(new String[0]));
            world.awaitThreads();
            world.runShutdownHooks();
            end(0);
        } catch (Members.Thrown | Halt thrown) {
            if (status == null) throw thrown;
        }
        if (status == null) throw Steps.halted();
        if (!wroteTooMuch) return status;
        throw new Fault("output-limit", String.format(Locale.ROOT, "more than %,d characters written to files", outputLimit), null);
    }

    boolean hasEnded() {
        return status != null;
    }

    void describe(Json answer) {
        answer.with("dialogue", dialogue.toJson()).with("files", files == null ? readFiles() : files);
    }

    /** The files are read now: unwinding from an exit closes writers, which a real exit leaves unflushed. */
    private void end(int code) {
        if (status != null || Steps.halted() != null) return;
        files = readFiles();
        status = code & 0xff;
    }

    private List<Json> readFiles() {
        List<Json> read = new ArrayList<>();
        long room = outputLimit;
        int maxBytes = (int) Math.min(Integer.MAX_VALUE, (outputLimit + 1) * MAX_BYTES_IN_A_CHARACTER);
        for (Map.Entry<String, byte[]> file : folder.written(maxBytes).entrySet()) {
            String text = program.withOwnNames(new String(file.getValue(), UTF_8));
            wroteTooMuch |= text.length() > room;
            text = text.substring(0, (int) Math.min(text.length(), room));
            room -= text.length();
            read.add(Json.of("path", file.getKey()).with("text", text));
        }
        return read;
    }
}
