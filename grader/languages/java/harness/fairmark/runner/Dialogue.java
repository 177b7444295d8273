package fairmark.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import fairmark.guest.Steps;
import fairmark.wire.Json;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** What a terminal shows during one request, in order. */
final class Dialogue {

    private record Turn(String stream, ByteArrayOutputStream bytes) {}

    /** The lines of a printed stack trace that lie below the student's main method. */
    private static final String OUR_FRAMES = "(?m)^\tat (fairmark\\.|java\\.base/(jdk\\.internal|java\\.lang)\\.reflect\\.).*\n";
    /** The compiler knows every file by one name, so a frame is given its class's. */
    private static final String OWN_FRAME = "(\tat (\\w+)\\S*\\()\\$Implied\\.java";

    private final List<Turn> turns = new ArrayList<>();
    private final Program program;

    Dialogue(Program program) {
        this.program = program;
    }

    /** An exit or a limit unwinds through finally blocks, which a real end would never have run. */
    synchronized void add(String stream, byte[] bytes, int offset, int length) {
        boolean isTyped = stream.equals("in");
        if (Steps.halted() != null || (length == 0 && !isTyped)) return;
        if (isTyped || turns.isEmpty() || !turns.get(turns.size() - 1).stream.equals(stream)) {
            turns.add(new Turn(stream, new ByteArrayOutputStream()));
        }
        turns.get(turns.size() - 1).bytes.write(bytes, offset, length);
    }

    void type(String line) {
        byte[] bytes = line.getBytes(UTF_8);
        add("in", bytes, 0, bytes.length);
    }

    synchronized String printed() {
        StringBuilder text = new StringBuilder();
        for (Turn turn : turns) {
            if (turn.stream.equals("out")) text.append(textOf(turn));
        }
        return text.toString();
    }

    synchronized List<Json> toJson() {
        List<Json> all = new ArrayList<>();
        for (Turn turn : turns) all.add(Json.of("stream", turn.stream).with("text", textOf(turn)));
        return all;
    }

    private String textOf(Turn turn) {
        String text = turn.bytes.toString(UTF_8);
        if (turn.stream.equals("in")) return text;
        text = program.withOwnNames(text);
        return text.contains("\tat ") ? text.replaceAll(OUR_FRAMES, "").replaceAll(OWN_FRAME, "$1$2.java") : text;
    }
}
