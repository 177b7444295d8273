package fairmark.runner;

import fairmark.guest.Defaults;
import fairmark.guest.Disk;
import fairmark.guest.Halt;
import fairmark.guest.Steps;
import fairmark.guest.window.SwingSupport;
import fairmark.wire.Channel;
import fairmark.wire.Json;
import java.awt.EventQueue;
import java.io.File;
import java.io.PrintStream;
import java.util.*;

/** Runs one program, a session at a time. Each message holds requests, and may first add classes or start a session. */
public final class RunServer {

    private final Program program = new Program();
    private final Watchdog watchdog = new Watchdog(this::abandon);
    private final Channel channel;
    private Session session;
    private boolean usesSwing;
    private List<Json> answers;

    RunServer(Channel channel) {
        this.channel = channel;
    }

    public static void main(String[] args) {
        PrintStream errors = System.err;
        try {
            RunServer server = new RunServer(Channel.open(RunServer::removeScratch));
            server.watchdog.start();
            while (true) server.channel.send(server.handle(server.channel.receive()));
        } catch (Throwable error) {
            error.printStackTrace(errors);
            Runtime.getRuntime().halt(1);
        }
    }

    /** The grader may have been killed, and then no one else will. */
    public static void removeScratch() {
        Disk.clearScratch();
        new File("").getAbsoluteFile().delete();
    }

    Json handle(Json message) throws Exception {
        program.add(message.list("classes", Json.class));
        if (message.flag("usesSwing") && !usesSwing) {
            usesSwing = true;
            SwingSupport.install();
        }
        // Off its own thread, Swing hands work to that thread, which would run beside the student's code.
        if (usesSwing) EventQueue.invokeAndWait(() -> run(message));
        else run(message);

        Halt halt = Steps.halted();
        return reply(halt != null, (halt != null && halt.mayHaveDamaged) || hasStrayThreads() || session.usedThreadNumbers());
    }

    private void run(Json message) {
        answers = Collections.synchronizedList(new ArrayList<>());
        if (message.object("start") != null) start(message.object("start"));
        for (Json request : message.list("requests", Json.class)) {
            watchdog.startRequest();
            answers.add(session.answer(request));
            watchdog.endRequest();
            if (Steps.halted() != null) return;
        }
    }

    private void start(Json options) {
        if (session != null) session.close();
        Defaults.restore();
        session = new Session(program, options);
    }

    /** The grader ends this process once it has the reply. */
    void abandon(String why, Thread stuck) {
        answers.add(session.withOutput(new Fault("time-limit", why, Fault.locate(stuck.getStackTrace(), program)).toJson()));
        channel.send(reply(true, true));
    }

    /** `ended` means that the last answer ended the session, and `spent` that the next needs a new process. */
    private Json reply(boolean ended, boolean spent) {
        return Json.of("answers", List.copyOf(answers))
            .with("output", session.console.take())
            .with("ended", ended)
            .with("spent", spent);
    }

    /** Threads that the library starts by itself, as for a parallel stream, must not outlive their session. */
    static boolean hasStrayThreads() {
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        for (int index = Thread.enumerate(threads) - 1; index >= 0; index--) {
            String name = threads[index].getName();
            if (name.startsWith("pool-") || name.startsWith("ForkJoinPool") || name.startsWith("Thread-")) return true;
        }
        return false;
    }
}
