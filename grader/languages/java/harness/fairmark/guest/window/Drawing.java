package fairmark.guest.window;

import fairmark.guest.Replaces;
import java.awt.*;
import java.awt.font.FontRenderContext;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.Objects;

/** Fonts and smoothing differ between machines, so text is written in {@link Lettering} and nothing is smoothed. */
public final class Drawing {
    private Drawing() {}

    @Replaces(Graphics.class)
    public static void drawString(Graphics graphics, String text, int x, int y) {
        Objects.requireNonNull(graphics, "the Graphics is null");
        Lettering.write(graphics, Objects.requireNonNull(text, "String is null"), x, y);
    }

    @Replaces(Graphics2D.class)
    public static void drawString(Graphics2D graphics, String text, float x, float y) {
        drawString((Graphics) graphics, text, Math.round(x), Math.round(y));
    }

    @Replaces(Graphics.class)
    public static void drawChars(Graphics graphics, char[] text, int offset, int length, int x, int y) {
        drawString(graphics, new String(text, offset, length), x, y);
    }

    @Replaces(Graphics.class)
    public static FontMetrics getFontMetrics(Graphics graphics) {
        return new Lettering(graphics.getFont());
    }

    @Replaces(Graphics.class)
    public static FontMetrics getFontMetrics(Graphics graphics, Font font) {
        return new Lettering(font);
    }

    @Replaces(Component.class)
    public static FontMetrics getFontMetrics(Component component, Font font) {
        return new Lettering(font);
    }

    @Replaces(Font.class)
    public static Rectangle2D getStringBounds(Font font, String text, FontRenderContext context) {
        return new Lettering(font).getStringBounds(text, null);
    }

    @Replaces(Graphics2D.class)
    public static void setRenderingHint(Graphics2D graphics, RenderingHints.Key key, Object value) {}

    @Replaces(value = Graphics2D.class, named = {"setRenderingHints", "addRenderingHints"})
    public static void setRenderingHints(Graphics2D graphics, Map<?, ?> hints) {}
}
