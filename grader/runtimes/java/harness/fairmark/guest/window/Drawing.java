package fairmark.guest.window;

import fairmark.guest.Replaces;
import fairmark.guest.World;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.Map;
import java.util.Objects;

/** Text and smoothing differ between machines, so they are never drawn: not on the window, nor on a buffer. */
public final class Drawing {
    private Drawing() {}

    @Replaces(Graphics.class)
    public static void drawString(Graphics graphics, String text, int x, int y) {
        Objects.requireNonNull(graphics, "the Graphics is null");
        World.current.noteText(Objects.requireNonNull(text, "String is null"));
    }

    @Replaces(Graphics2D.class)
    public static void drawString(Graphics2D graphics, String text, float x, float y) {
        drawString((Graphics) graphics, text, 0, 0);
    }

    @Replaces(Graphics.class)
    public static void drawChars(Graphics graphics, char[] text, int offset, int length, int x, int y) {
        drawString(graphics, new String(text, offset, length), x, y);
    }

    @Replaces(Graphics2D.class)
    public static void setRenderingHint(Graphics2D graphics, RenderingHints.Key key, Object value) {}

    @Replaces(value = Graphics2D.class, named = {"setRenderingHints", "addRenderingHints"})
    public static void setRenderingHints(Graphics2D graphics, Map<?, ?> hints) {}
}
