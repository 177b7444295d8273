package fairmark.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import fairmark.guest.Steps;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;

/** Keeps the start of what is printed, and ends a request that prints too much. */
final class Console {

    /** Hears everything that is printed during this request. May be null. */
    Dialogue dialogue;
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final long limit;
    private long room;
    private long characters;

    Console(long limit, long keptBytes) {
        this.limit = limit;
        room = keptBytes;
    }

    /** `stream` is "out" or "err". */
    PrintStream printer(String stream) {
        OutputStream sink = new OutputStream() {
            @Override
            public void write(int value) {
                write(new byte[] { (byte) value }, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                keep(bytes, offset, length);
                if (dialogue != null) dialogue.add(stream, bytes, offset, length);
            }
        };
        return new PrintStream(sink, false, UTF_8);
    }

    void startRequest() {
        characters = 0;
    }

    /** What has been kept since the last call. */
    String take() {
        String text = kept.toString(UTF_8);
        kept.reset();
        return text;
    }

    private void keep(byte[] bytes, int offset, int length) {
        int fitting = (int) Math.min(room, length);
        kept.write(bytes, offset, fitting);
        room -= fitting;
        for (int index = offset; index < offset + length; index++) {
            boolean continuesCharacter = (bytes[index] & 0xc0) == 0x80;
            if (!continuesCharacter) characters++;
        }
        if (characters > limit) {
            throw Steps.halt(
                "output-limit",
                String.format(Locale.ROOT, "more than %,d characters of output. Does a loop never end?", limit)
            );
        }
    }
}
