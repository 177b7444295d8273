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
import java.util.ArrayList;
import java.util.List;

/** The window of one session: it finds out what kind of program it has been given, shows it and clicks on it. */
final class Screen {

    private static final int MAX_PAUSES = 100;
    private static final int START_MILLISECONDS = 1000;

    private final Members members;
    private final World world;
    private final Tiles tiles = new Tiles();
    private List<List<Json>> pauses = new ArrayList<>();
    private Stage stage;
    private Component shown;
    /** An heir of the provided Applet class, which is no component: it is told of clicks and given a Graphics. */
    private Object plain;
    private Exception failure;
    private int zoomOut = 1;

    Screen(Members members, World world) {
        this.members = members;
        this.world = world;
        tiles.clear();
        world.clock.onPause = () -> {
            if (pauses.size() < MAX_PAUSES) pauses.add(tiles.changed());
        };
    }

    /** Takes the options of a `show` request. */
    void configure(Json request) {
        Lettering.hide(request.flag("withoutText"));
        zoomOut = request.get("zoomOut") instanceof Number factor ? factor.intValue() : 1;
    }

    /** Returns the object on show, which is another of the same class where only its main method could show one. */
    Object show(Object target) throws Exception {
        tiles.clear();
        shown = null;
        plain = null;
        stage = null;
        failure = null;
        if (target instanceof Component component) {
            showComponent(component);
        } else if (members.has(target.getClass(), "displayHit", 1) && Frame.opened() == null) {
            plain = target;
            members.call(target.getClass(), target, "init", List.of());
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
            Members.field(plain.getClass(), "xMouse").set(plain, x);
            Members.field(plain.getClass(), "yMouse").set(plain, y);
            members.call(plain.getClass(), plain, "displayHit", List.of(graphics()));
        } else if (shown != null) {
            Mouse.click(shown, x, y);
        } else {
            throw failure == null ? Fault.missing("no window to click on") : failure;
        }
    }

    Graphics graphics() {
        return shown == null ? tiles.graphics(zoomOut) : shown.getGraphics();
    }

    List<Json> changedTiles() {
        return tiles.changed();
    }

    /** Null if the code has not slept since the last call. */
    List<List<Json>> takePauses() {
        if (pauses.isEmpty()) return null;
        List<List<Json>> taken = pauses;
        pauses = new ArrayList<>();
        return taken;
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
            failure = Fault.missing(
                "no window, because " + target.getClass().getSimpleName() + " is not an applet, a panel or a frame"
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
