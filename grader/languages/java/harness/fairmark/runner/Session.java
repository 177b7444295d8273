package fairmark.runner;

import fairmark.guest.*;
import fairmark.wire.Json;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** One run of the student's code, with classes, streams, files and a clock of its own. */
final class Session implements Watch.Listener {

    private static final int KEPT_OUTPUT = 8000;
    private static final int MAX_WATCHED = 10_000;

    final Console console;
    private final Program program;
    private final SessionLoader loader;
    private final World world;
    private final Values values;
    private final Decoder decoder;
    private final Members members;
    private final long outputLimit;
    private final boolean countsSteps;
    /** Where steps are counted or limited by the session, the call has one budget, and what surrounds it another. */
    private final boolean isMeasured;
    private final long callSteps;
    private final long otherSteps;
    private final String watchedClass;
    private final Map<String, Class<?>> types = new HashMap<>();
    private List<Json> watched;
    private Console conversation;
    private WholeProgram whole;
    private Call call;
    /** What the call took, or negative until it has ended. */
    private long steps;
    private String printed;
    private Screen screen;
    private Fault initialisationFault;

    Session(Program program, Json options) {
        this.program = program;
        outputLimit = options.number("outputCharacters");
        watchedClass = options.text("watch") == null ? null : program.nameOf(options.text("watch"));
        countsSteps = options.flag("countSteps");
        isMeasured = countsSteps || options.get("ownSteps") != null;
        callSteps = options.number(options.get("ownSteps") != null ? "ownSteps" : "steps");
        otherSteps = Math.max(callSteps, options.number("steps"));
        loader = program.loaderFor(watchedClass, countsSteps);
        members = loader.members;
        world = new World(options.number("seed"), otherSteps, options.number("memoryMegabytes"), new Disk(Decoder.filesOf(options, "files")));
        values = new Values(members, program, outputLimit);
        decoder = new Decoder(values, this);
        console = new Console(outputLimit, KEPT_OUTPUT);
        System.setOut(console.printer("out"));
        System.setErr(console.printer("err"));
        System.setIn(InputStream.nullInputStream());
        Watch.listener = this;
    }

    void close() {
        world.close();
    }

    /** A JVM numbers its threads for life, and the next program must find its first called Thread-0. */
    boolean usedThreadNumbers() {
        return whole != null && world.threadsStarted > 0;
    }

    Json answer(Json request) {
        world.startRequest();
        console.startRequest();
        watched = new ArrayList<>();
        conversation = null;
        whole = null;
        call = null;
        steps = -1;
        printed = null;
        console.dialogue = null;
        if (isMeasured) Steps.allow(otherSteps);
        Json answer;
        try {
            answer = perform(request);
            Throwable uncaught = world.takeUncaught();
            if (uncaught != null) answer = faultOf(uncaught).toJson();
        } catch (Exception | Error failure) {
            if (isOurs(failure)) throw new IllegalStateException(failure);
            endCall();
            Fault fault = faultOf(failure);
            world.takeUncaught();
            values.name(request.text("as"), fault);
            answer = fault.toJson();
        }
        if (Steps.halted() != null && (whole == null || !whole.hasEnded())) answer = faultOf(Steps.halted()).toJson();
        withOutput(answer);
        if (countsSteps && (answer.text("kind").equals("value") || "exception".equals(answer.text("verdict")))) {
            answer.with("steps", steps);
        }
        if (answer.text("kind").equals("value") && watchedClass != null) answer.with("watched", watched);
        if (answer.text("kind").equals("value") && !world.texts.isEmpty()) {
            answer.with("texts", List.copyOf(world.texts));
        }
        return screen == null ? answer : answer.withAny("pauses", screen.takePauses());
    }

    /** Adds what the request has written so far. */
    Json withOutput(Json answer) {
        if (answer.text("kind").equals("fault") && conversation != null) answer.with("written", conversation.take());
        if (whole != null) whole.describe(answer);
        else if (console.dialogue != null) answer.with("printed", printed == null ? console.dialogue.printed() : printed);
        return answer;
    }

    /** Student code is also reached indirectly, as when a window is laid out or a collection of theirs is read. */
    private boolean isOurs(Throwable failure) {
        if (failure instanceof Fault || failure instanceof Members.Thrown || failure instanceof Error) return false;
        return Fault.locate(failure.getStackTrace(), program) == null;
    }

    private Fault faultOf(Throwable failure) {
        Throwable thrown = failure;
        while (thrown instanceof Members.Thrown) thrown = thrown.getCause();
        Steps.noteLimit(thrown);
        if (Fault.isFailedInitialisation(thrown) && initialisationFault != null) return initialisationFault;
        Fault fault = Fault.of(thrown, program);
        if (thrown instanceof ExceptionInInitializerError) {
            initialisationFault = fault;
            program.discardLoaders();
        }
        return fault;
    }

    private Json perform(Json request) throws Exception {
        String op = request.text("op");
        if (op.equals("snapshot")) return Json.of("kind", "snapshot").with("tiles", screen().changedTiles());
        Object result = evaluate(op, request);
        if (result == Watch.NOTHING || op.equals("construct")) world.clock.advance(0);
        if (request.flag("structure")) result = Structure.settled(result);
        endCall();
        values.name(request.text("as"), result);
        List<Json> callsMade = List.copyOf(watched);
        Json answer = Json.of("kind", "value");
        // Reading a student's own collection runs their code.
        try {
            answer.with("value", encode(result, request));
            if (request.flag("argsAfter")) answer.with("argsAfter", values.structure(takeOf(request)).show(call.chosen.passed(), false));
        } catch (RuntimeException thrown) {
            throw new Members.Thrown(thrown);
        }
        watched = callsMade;
        return answer;
    }

    private Object encode(Object result, Json request) throws Members.Thrown {
        boolean isNew = request.text("op").equals("construct");
        if (request.flag("structure")) {
            Structure structure = values.structure(takeOf(request));
            return isNew ? structure.showNew(result) : structure.show(result, true);
        }
        if (isNew) return values.reference(result, null);
        return request.flag("unpack") ? values.unpack(result) : values.encode(result, true);
    }

    private static long takeOf(Json request) {
        return request.get("take") == null ? Long.MAX_VALUE : request.number("take");
    }

    /** What building the arguments took or printed is not the call's. */
    private void startCall(Json request) {
        if (request.flag("printed")) console.dialogue = new Dialogue(program);
        if (isMeasured) Steps.allow(callSteps);
    }

    private void endCall() {
        if (steps >= 0) return;
        steps = Steps.taken();
        if (whole == null && console.dialogue != null) printed = console.dialogue.printed();
        if (isMeasured) Steps.allow(otherSteps);
    }

    private Object evaluate(String op, Json request) throws Exception {
        if (request.get("args") == null || op.equals("program")) startCall(request);
        switch (op) {
            case "construct":
                return members.construct(typeOf(request), argumentsOf(request));
            case "call-static":
                return members.call(typeOf(request), null, request.text("method"), argumentsOf(request));
            case "call":
                return call(targetOf(request), request);
            case "read":
                return Members.field(targetOf(request).getClass(), request.text("field")).get(targetOf(request));
            case "look":
                return values.find(request.get("target"));
            case "program":
                console.dialogue = new Dialogue(program);
                whole = new WholeProgram(program, world, console.dialogue, outputLimit);
                return whole.run(members, typeOf(request), request);
            case "converse":
                return converse(request);
            case "show":
                screen().configure(request);
                values.replace(targetOf(request), screen().show(targetOf(request)));
                break;
            case "click":
                screen().click((int) request.number("x"), (int) request.number("y"));
                break;
            default:
                world.clock.advance(request.number("milliseconds"));
        }
        return Watch.NOTHING;
    }

    private Object call(Object target, Json request) throws Exception {
        Object result = members.call(target.getClass(), target, request.text("method"), argumentsOf(request));
        // The request's own call is not one that student code made.
        boolean isLast =
            !watched.isEmpty() && watched.get(watched.size() - 1).text("method").equals(request.text("method"));
        if (isLast && isWatched(target)) watched.remove(watched.size() - 1);
        return result;
    }

    private String converse(Json request) throws Exception {
        Call args = argumentsOf(request);
        StringBuilder input = new StringBuilder();
        for (String line : request.list("input", String.class)) input.append(line).append('\n');
        conversation = new Console(outputLimit, outputLimit);
        Keyboard keyboard = new Keyboard(input.toString(), line -> {});
        args.given.add(new BufferedReader(new InputStreamReader(keyboard, StandardCharsets.UTF_8)));
        args.given.add(conversation.printer("out"));
        members.call(typeOf(request), null, request.text("method"), args);
        return conversation.take();
    }

    @Override
    public void returned(Object receiver, String method, Object[] args, Object result) {
        if (!isWatched(receiver) || watched.size() >= MAX_WATCHED) return;
        List<Json> calls = watched;
        // Encoding an argument may call the watched class again.
        watched = new ArrayList<>();
        calls.add(
            Json.of("method", method)
                .with("args", values.encode(args, false))
                .with("result", values.encode(result, false))
        );
        watched = calls;
    }

    private boolean isWatched(Object receiver) {
        for (Class<?> type = receiver.getClass(); type != null; type = type.getSuperclass()) {
            if (type.getName().equals(watchedClass)) return true;
        }
        return false;
    }

    /** The grader sends a fault in place of the name of a class that did not compile. */
    private Class<?> typeOf(Json request) throws Fault, ClassNotFoundException {
        Json blocked = request.object("blocked");
        if (blocked != null) {
            throw new Fault(blocked.text("verdict"), blocked.text("message"), blocked.object("location"));
        }
        String simpleName = request.text("className");
        if (!types.containsKey(simpleName)) {
            String name = program.nameOf(simpleName);
            if (name == null) throw Fault.missing("no class named " + simpleName);
            types.put(simpleName, loader.loadClass(name));
        }
        return types.get(simpleName);
    }

    private Object targetOf(Json request) throws Fault {
        Object target = values.find(request.get("target"));
        if (target == null || target == Watch.NOTHING) {
            throw new Fault("exception", "NullPointerException: there was no object to use", null);
        }
        return target;
    }

    private Call argumentsOf(Json request) throws Fault {
        call = new Call(decoder.decode(request.list("args", Object.class)), request.list("signature", Json.class));
        if (isMeasured || request.flag("printed")) call.onStart = () -> startCall(request);
        return call;
    }

    Screen screen() {
        if (screen == null) screen = new Screen(members, world);
        return screen;
    }
}
