package fairmark.junit;

import fairmark.guest.window.SwingSupport;
import fairmark.runner.RunServer;
import fairmark.runner.Watchdog;
import fairmark.wire.Channel;
import fairmark.wire.Json;
import java.awt.EventQueue;
import java.io.PrintStream;

/** Keeps JUnit loaded, and runs one message's tests after another. */
public final class TestServer {

    private final Platform platform;
    private final Channel channel = Channel.open(RunServer::removeScratch);
    private final Watchdog watchdog = new Watchdog(this::abandon);
    private volatile TestRun run;
    private boolean usesSwing;

    private TestServer(Platform platform) {
        this.platform = platform;
    }

    public static void serve(Platform platform) {
        PrintStream errors = System.err;
        try {
            TestServer server = new TestServer(platform);
            server.watchdog.start();
            while (true) server.channel.send(server.handle(server.channel.receive()));
        } catch (Throwable error) {
            error.printStackTrace(errors);
            Runtime.getRuntime().halt(1);
        }
    }

    private Json handle(Json message) throws Exception {
        if (message.flag("usesSwing") && !usesSwing) {
            usesSwing = true;
            SwingSupport.install();
        }
        run = new TestRun(message, platform, watchdog);
        if (usesSwing) EventQueue.invokeAndWait(run);
        else run.run();
        return run.reply();
    }

    /** The grader ends this process once it has the reply. */
    private void abandon(String why, Thread stuck) {
        run.abandon(why, stuck);
        channel.send(run.reply());
    }
}
