package fairmark.guest.window;

import fairmark.guest.World;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.PaintContext;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.ColorModel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The one font, which is the same on every machine: each character is a pattern of dots of its own, no larger than
 * the real one. The TypeScript canvas draws the same patterns.
 */
public final class Lettering extends FontMetrics {
    private static final int PAIRS_ACROSS = 3, ROWS = 8, POINTS_PER_DOT = 12, MAX_CHARACTERS = 200;
    private static final int BITS = 0xffffff;
    /** Unicode's Emoji_Presentation, which Java 17 cannot name, or a character that asks for it. */
    private static final Pattern EMOJI = Pattern.compile(
        "[\\x{1f1e6}-\\x{1faff}\\u231a\\u231b\\u23e9-\\u23ec\\u23f0\\u23f3\\u25fd\\u25fe\\u2614\\u2615" +
        "\\u2648-\\u2653\\u267f\\u2693\\u26a1\\u26aa\\u26ab\\u26bd\\u26be\\u26c4\\u26c5\\u26ce\\u26d4\\u26ea" +
        "\\u26f2\\u26f3\\u26f5\\u26fa\\u26fd\\u2705\\u270a\\u270b\\u2728\\u274c\\u274e\\u2753-\\u2755\\u2757" +
        "\\u2795-\\u2797\\u27b0\\u27bf\\u2b1b\\u2b1c\\u2b50\\u2b55]|.\\ufe0f");

    private static final int MAX_WRITINGS = 500;

    private static final Deque<Writing> writings = new ArrayDeque<>();
    private static World withoutText;

    /** A text, and where on its image it was written. `rgb` is null for ink that is not of one solid colour. */
    public record Writing(String text, int x, int y, int dot, int advance, Integer rgb) {}

    Lettering(Font font) {
        super(font);
    }

    /** Holds for the rest of the session. */
    public static void hide(boolean isHidden) {
        withoutText = isHidden ? World.current : null;
    }

    /** What has been written since the last call. */
    public static List<Writing> takeWritings() {
        List<Writing> taken = List.copyOf(writings);
        writings.clear();
        return taken;
    }

    /** (x, y) is the left end of the line on which the text sits. */
    static void write(Graphics graphics, String text, int x, int y) {
        World.current.noteText(text);
        if (withoutText == World.current) return;
        Lettering metrics = new Lettering(graphics.getFont());
        int dot = Math.max(1, metrics.font.getSize() / POINTS_PER_DOT);
        if (graphics instanceof Graphics2D pen) note(pen, text, x, y, dot, metrics.getMaxAdvance());
        for (int at = 0; at < Math.min(text.length(), MAX_CHARACTERS); at = text.offsetByCodePoints(at, 1)) {
            int character = text.codePointAt(at);
            if (takesNoRoom(character)) continue;
            if (!Character.isWhitespace(character) && !Character.isSpaceChar(character)) {
                int pattern = patternOf(character);
                Graphics pen = graphics.create();
                if (EMOJI.matcher(text).region(at, text.length()).lookingAt()) pen.setColor(new Color(pattern));
                drawPattern(pen, pattern, x, y - ROWS * dot, dot);
            }
            x += metrics.getMaxAdvance();
        }
    }

    /** The dots of a text that is stretched or turned cannot be found again. */
    private static void note(Graphics2D pen, String text, int x, int y, int dot, int advance) {
        AffineTransform shift = ClearPaint.transformAt(pen, new Rectangle(x, y - ROWS * dot, advance * text.length(), ROWS * dot));
        if (shift == null || (shift.getType() & ~AffineTransform.TYPE_TRANSLATION) != 0) return;
        Integer rgb = pen.getPaint() instanceof Color ink && ink.getAlpha() == 255 ? ink.getRGB() & BITS : null;
        int left = x + (int) Math.round(shift.getTranslateX()), line = y + (int) Math.round(shift.getTranslateY());
        if (writings.size() == MAX_WRITINGS) writings.removeFirst();
        writings.add(new Writing(text.substring(0, Math.min(text.length(), MAX_CHARACTERS)), left, line, dot, advance, rgb));
    }

    /** The Graphics of a Swing component hides where the component lies from getTransform, but tells a Paint. */
    private static final class ClearPaint implements Paint {
        private static final Color CLEAR = new Color(0, true);
        private AffineTransform told;

        /** Null if nothing can be drawn there. */
        static AffineTransform transformAt(Graphics2D pen, Rectangle area) {
            ClearPaint paint = new ClearPaint();
            Graphics2D copy = (Graphics2D) pen.create();
            copy.setPaintMode();
            copy.setPaint(paint);
            copy.fillRect(area.x, area.y, area.width, area.height);
            return paint.told;
        }

        @Override
        public PaintContext createContext(
            ColorModel model,
            Rectangle device,
            Rectangle2D user,
            AffineTransform transform,
            RenderingHints hints
        ) {
            told = transform;
            return CLEAR.createContext(model, device, user, transform, hints);
        }

        @Override public int getTransparency() { return TRANSLUCENT; }
    }

    /** Each bit picks one dot of two, so every character takes the same amount of ink. */
    private static void drawPattern(Graphics pen, int pattern, int left, int top, int dot) {
        for (int bit = 0; bit < PAIRS_ACROSS * ROWS; bit++) {
            int column = 2 * (bit % PAIRS_ACROSS) + (pattern >> bit & 1);
            pen.fillRect(left + column * dot, top + bit / PAIRS_ACROSS * dot, dot, dot);
        }
    }

    /** Every step can be undone, so no two characters share a pattern. */
    private static int patternOf(int character) {
        int bits = character;
        for (int round = 0; round < 3; round++) {
            bits = bits * 0x9e3779 & BITS;
            bits ^= bits >> 12;
        }
        return bits;
    }

    private static boolean takesNoRoom(int character) {
        return character == 0x200d || character == 0xfe0e || character == 0xfe0f;
    }

    @Override public int getAscent() { return font.getSize() * 9 / 10; }
    @Override public int getDescent() { return font.getSize() / 4; }
    @Override public int getMaxAdvance() { return Math.max(2 * PAIRS_ACROSS, font.getSize() * 3 / 5); }
    @Override public int charWidth(int character) { return takesNoRoom(character) ? 0 : getMaxAdvance(); }
    @Override public int charWidth(char character) { return charWidth((int) character); }
    @Override public int stringWidth(String text) { return text.codePoints().map(this::charWidth).sum(); }
    @Override public int charsWidth(char[] text, int from, int count) { return stringWidth(new String(text, from, count)); }

    @Override
    public Rectangle2D getStringBounds(String text, Graphics graphics) {
        return new Rectangle2D.Float(0, -getAscent(), stringWidth(text), getHeight());
    }
}
