package fairmark.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Objects;
import java.util.function.Consumer;

/** Input that is typed a line at a time, when the code waits for it, so that no reader buffers another's lines. */
public final class Keyboard extends InputStream {

    /** Set while the student's own code asks whether there is input. A reader that asks is told to wait. */
    private static boolean isPolled;

    private final String text;
    private final Consumer<String> echo;
    private int typed;
    private byte[] line = {};
    private int at;
    private boolean hasEnded;
    private boolean isClosed;

    /** `echo` is told of each line as it is typed, and then once of an empty text for the end of input. */
    public Keyboard(String text, Consumer<String> echo) {
        this.text = text;
        this.echo = echo;
    }

    @Replaces(value = Reader.class, evenForSuper = false)
    public static boolean ready(Reader reader) throws IOException {
        isPolled = true;
        try {
            return reader.ready();
        } finally {
            isPolled = false;
        }
    }

    @Replaces(value = InputStream.class, named = "available", evenForSuper = false)
    public static int waiting(InputStream stream) throws IOException {
        isPolled = true;
        try {
            return stream.available();
        } finally {
            isPolled = false;
        }
    }

    @Override
    public int available() throws IOException {
        if (isPolled && typed < text.length()) hasInput();
        return line.length - at;
    }

    @Override
    public int read() throws IOException {
        return hasInput() ? line[at++] & 0xff : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, into.length);
        if (length == 0) return 0;
        if (!hasInput()) return -1;
        int count = Math.min(length, line.length - at);
        System.arraycopy(line, at, into, offset, count);
        at += count;
        return count;
    }

    /** As in a terminal, closing one Scanner leaves nothing for the next. */
    @Override
    public void close() {
        isClosed = true;
    }

    private boolean hasInput() throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        if (at < line.length) return true;
        if (hasEnded) return false;
        int newline = text.indexOf('\n', typed);
        String next = text.substring(typed, newline < 0 ? text.length() : newline + 1);
        typed += next.length();
        line = next.getBytes(UTF_8);
        at = 0;
        hasEnded = next.isEmpty();
        echo.accept(next);
        return !hasEnded;
    }
}
