package fairmark.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Lines of JSON to and from the grader. The grader's first line is a secret that starts every reply, so nothing
 * else that reaches standard output is taken for one.
 */
public final class Channel extends Thread {
    private final BufferedReader in =
        new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in), UTF_8), 1 << 16);
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private final Runnable atEnd;
    private volatile String secret;

    private Channel(Runnable atEnd) {
        super("fairmark-channel");
        this.atEnd = atEnd;
    }

    public static Channel open(Runnable atEnd) {
        Channel channel = new Channel(atEnd);
        channel.setDaemon(true);
        channel.start();
        return channel;
    }

    /** Input ends when the grader does, however it died, and this process goes with it whatever it is doing. */
    @Override
    public void run() {
        try {
            secret = in.readLine();
            for (String line = in.readLine(); line != null; line = in.readLine()) lines.add(line);
        } catch (IOException brokenPipe) {
            // The same as the end of input.
        } finally {
            end();
        }
    }

    public Json receive() throws InterruptedException {
        return JsonReader.read(lines.take());
    }

    public synchronized void send(Json reply) {
        try {
            out.write(JsonWriter.line(secret, reply));
        } catch (IOException brokenPipe) {
            end();
        }
    }

    private void end() {
        try {
            atEnd.run();
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }
}
