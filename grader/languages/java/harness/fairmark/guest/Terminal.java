package fairmark.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.nio.charset.Charset;
import java.util.Locale;

/** java.io.Console and java.lang.IO on the session's streams. The library's own keep a reader for the JVM's life. */
public final class Terminal implements Flushable {

    private static final String IO = "java.lang.IO";

    private final BufferedReader reader;
    private final PrintWriter writer;

    public Terminal(InputStream in, PrintStream out) {
        reader = new BufferedReader(new InputStreamReader(in, UTF_8));
        writer = new PrintWriter(out, true, UTF_8);
    }

    /** Null outside a whole program. */
    @Replaces(System.class)
    public static Terminal console() {
        return World.current.terminal;
    }

    @Replaces(value = Object.class, owner = IO)
    public static String readln() {
        World world = World.current;
        if (world.lineReader == null) world.lineReader = new Terminal(System.in, System.out);
        return world.lineReader.readLine();
    }

    @Replaces(value = Object.class, owner = IO)
    public static String readln(String prompt) {
        System.out.print(prompt);
        return readln();
    }

    public String readLine() {
        flush();
        try {
            return reader.readLine();
        } catch (IOException closed) {
            throw new IOError(closed);
        }
    }

    public char[] readPassword() {
        String line = readLine();
        return line == null ? null : line.toCharArray();
    }

    public Terminal format(Locale locale, String format, Object... args) {
        writer.format(locale, format, args);
        return this;
    }

    public Terminal format(String format, Object... args) { return format(Locale.getDefault(), format, args); }
    public Terminal printf(String format, Object... args) { return format(format, args); }
    public Terminal printf(Locale locale, String format, Object... args) { return format(locale, format, args); }
    public String readLine(String format, Object... args) { return format(format, args).readLine(); }
    public String readLine(Locale locale, String format, Object... args) { return format(locale, format, args).readLine(); }
    public char[] readPassword(String format, Object... args) { return format(format, args).readPassword(); }
    public char[] readPassword(Locale locale, String format, Object... args) { return format(locale, format, args).readPassword(); }
    public PrintWriter writer() { return writer; }
    public Reader reader() { return reader; }
    public Charset charset() { return UTF_8; }
    public boolean isTerminal() { return true; }
    @Override public void flush() { writer.flush(); }
}
