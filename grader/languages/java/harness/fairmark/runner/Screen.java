package fairmark.runner;

import fairmark.guest.Threads;
import fairmark.guest.World;
import fairmark.guest.applet.Applet;
import fairmark.guest.window.Frame;
import fairmark.guest.window.Lettering;
import fairmark.guest.window.Mouse;
import fairmark.guest.window.Stage;
import fairmark.wire.Json;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;

/** The window of one session: it finds out what kind of program it has been given, shows it and clicks on it. */
final class Screen {

    private static final int MAX_PAUSES = 100;
    private static final int START_MILLISECONDS = 1000;

    private final Members members;
    private final World world;
    /** Null until something is shown. */
    private Tiles tiles;
    private Json window;
    private List<List<Json>> pauses = new ArrayList<>();
    private Stage stage;
    private Component shown;
    /** An object with no window of its own. It is opened and clicked by the assignment's own steps. */
    private Object plain;
    private Exception failure;
    private int zoomOut = 1;

    Screen(Members members, World world) {
        this.members = members;
        this.world = world;
        world.clock.onPause = () -> {
            if (pauses.size() < MAX_PAUSES) pauses.add(changedTiles());
        };
    }

    /** Takes the options of a `show` request. */
    void configure(Json request) throws Fault {
        window = request.object("window");
        if (window == null) throw Fault.missing("no window to show it in");
        tiles = Tiles.open((int) window.number("width"), (int) window.number("height"));
        Lettering.hide(request.flag("withoutText"));
        zoomOut = request.get("zoomOut") instanceof Number factor ? factor.intValue() : 1;
    }

    /** Returns the object on show, which is another of the same class where only its main method could show one. */
    Object show(Object target) throws Exception {
        shown = null;
        plain = null;
        stage = null;
        failure = null;
        boolean takesSteps = !telltaleCalls().isEmpty() && lackedBy(target) == null && Frame.opened() == null;
        if (takesSteps && !(target instanceof Component own && mayTakeClicks(own))) {
            plain = target;
            follow("open", 0, 0);
        } else if (target instanceof Component component) {
            showComponent(component);
        } else {
            showFrameOf(target);
        }
        List<Component> candidates = shown == null ? List.of() : Stage.componentsIn(shown);
        for (Component candidate : candidates) {
            if (candidate == target) return target;
        }
        for (Component candidate : candidates) {
            if (candidate.getClass() == target.getClass()) return candidate;
        }
        return target;
    }

    void click(int x, int y) throws Exception {
        if (plain != null) {
            follow("click", x, y);
        } else if (shown != null) {
            Mouse.click(shown, x, y);
        } else {
            throw failure == null ? Fault.missing("no window to click on") : failure;
        }
    }

    Graphics graphics() {
        if (tiles == null) return new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).getGraphics();
        return shown == null ? tiles.graphics(zoomOut) : shown.getGraphics();
    }

    List<Json> changedTiles() {
        return tiles == null ? List.of() : tiles.changed();
    }

    /** Null if the code has not slept since the last call. */
    List<List<Json>> takePauses() {
        if (pauses.isEmpty()) return null;
        List<List<Json>> taken = pauses;
        pauses = new ArrayList<>();
        return taken;
    }

    /** Does what the assignment's provided window would. */
    private void follow(String event, int x, int y) throws Exception {
        for (Json step : window.list(event, Json.class)) {
            switch (step.text("do")) {
                case "call" -> {
                    List<Object> args = new ArrayList<>();
                    for (String name : step.list("args", String.class)) {
                        if (name.equals("graphics")) args.add(graphics());
                        else args.add((double) (name.equals("x") ? x : y));
                    }
                    members.call(plain.getClass(), plain, step.text("method"), args);
                }
                case "set" -> set(step.text("field"), step.text("to").equals("x") ? x : y);
                default -> tiles.clear();
            }
        }
    }

    private void set(String field, int value) throws Fault {
        try {
            Members.field(plain.getClass(), field).set(plain, value);
        } catch (IllegalArgumentException | IllegalAccessException unfit) {
            throw Fault.missing("no field " + field + " that can be set to an int in " + plain.getClass().getSimpleName());
        }
    }

    /** The calls that tell an object for the provided window from a program that opens its own. */
    private List<Json> telltaleCalls() {
        List<Json> steps = window.list(window.list("click", Json.class).isEmpty() ? "open" : "click", Json.class);
        steps.removeIf(step -> !step.text("do").equals("call"));
        return steps;
    }

    /** The first of those methods that it does not have, in words, or null. */
    private String lackedBy(Object target) {
        for (Json call : telltaleCalls()) {
            List<String> args = call.list("args", String.class);
            if (!members.has(target.getClass(), call.text("method"), args.size())) {
                return call.text("method") + "(" + String.join(", ", args) + ")";
            }
        }
        return null;
    }

    /** False for a class that extends a panel out of habit, and leaves the rest to the provided window. */
    private boolean mayTakeClicks(Component component) {
        Class<?> type = component.getClass();
        return Mouse.hasListeners(component)
            || members.handlesOldEvents(type)
            || members.has(type, "init", 0)
            || members.hasMain(type);
    }

    private void showComponent(Component component) throws Exception {
        Component top = component;
        while (top.getParent() != null && !(top.getParent() instanceof Stage)) top = top.getParent();
        mount(top);
        if (component instanceof Applet applet) {
            world.runHandler(applet::init);
            world.runHandler(applet::start);
        } else if (!Mouse.hasListeners(top) && !members.handlesOldEvents(component.getClass())) {
            // A panel that cannot be clicked yet is set up by its main method, or by an init that main calls.
            if (members.has(component.getClass(), "init", 0)) {
                members.call(component.getClass(), component, "init", List.of());
            }
            if (!Mouse.hasListeners(top) && openByMain(component)) mount(Frame.opened());
        }
        stage.reveal(shown);
    }

    private void showFrameOf(Object target) throws Exception {
        if (Frame.opened() == null && !openByMain(target)) {
            String lacked = lackedBy(target);
            failure = Fault.missing(
                "no window, because " + target.getClass().getSimpleName()
                    + (lacked == null ? "" : " has no method " + lacked + " and") + " is not an applet, a panel or a frame"
            );
            throw failure;
        }
        mount(Frame.opened());
        stage.reveal(shown);
    }

    private boolean openByMain(Object target) throws Exception {
        if (!members.hasMain(target.getClass())) return false;
        // On a thread of its own, as it may go on to a game loop.
        Threads.start(
            new Thread(() -> {
                try {
                    members.callMain(target);
                } catch (Exception thrown) {
                    failure = thrown;
                }
            })
        );
        world.clock.advance(START_MILLISECONDS);
        if (failure != null) throw failure;
        return Frame.opened() != null;
    }

    private void mount(Component component) {
        stage = new Stage(tiles.image(), zoomOut);
        shown = component;
        stage.mount(component);
    }
}
