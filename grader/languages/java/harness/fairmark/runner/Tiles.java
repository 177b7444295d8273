package fairmark.runner;

import fairmark.guest.window.Lettering;
import fairmark.wire.Json;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** A window's pixels. The grader is sent only the tiles that differ from what it has, and it starts with white. */
final class Tiles {
    private static final int TILE = 100;
    private static final int WHITE = 0xffffffff;
    private static final ByteBuffer RUNS = ByteBuffer.allocate(TILE * TILE * (Integer.BYTES + Short.BYTES));

    /** One session follows another, with windows of one size, so they share the memory. */
    private static Tiles last;

    private final int across, down, stride;
    private final BufferedImage image;
    private final int[] pixels, sent, blank;
    private boolean isNew;

    private Tiles(int width, int height) {
        across = (width + TILE - 1) / TILE;
        down = (height + TILE - 1) / TILE;
        stride = across * TILE;
        BufferedImage whole = new BufferedImage(stride, down * TILE, BufferedImage.TYPE_INT_RGB);
        image = whole.getSubimage(0, 0, width, height);
        pixels = ((DataBufferInt) whole.getRaster().getDataBuffer()).getData();
        sent = new int[pixels.length];
        blank = new int[pixels.length];
        Arrays.fill(blank, WHITE);
    }

    static Tiles open(int width, int height) {
        if (last == null || last.image.getWidth() != width || last.image.getHeight() != height) {
            last = new Tiles(width, height);
        }
        System.arraycopy(last.blank, 0, last.sent, 0, last.blank.length);
        last.clear();
        last.isNew = true;
        return last;
    }

    BufferedImage image() {
        return image;
    }

    void clear() {
        System.arraycopy(blank, 0, pixels, 0, blank.length);
        Lettering.takeWritings();
    }

    Graphics graphics(int zoomOut) {
        Graphics2D graphics = image.createGraphics();
        graphics.scale(1.0 / zoomOut, 1.0 / zoomOut);
        graphics.setBackground(Color.WHITE);
        graphics.setColor(Color.BLACK);
        return graphics;
    }

    List<Json> changed() {
        List<Json> changed = new ArrayList<>();
        if (isNew) changed.add(Json.of("kind", "opened").with("width", image.getWidth()).with("height", image.getHeight()));
        isNew = false;
        for (int row = 0; row < down; row++) {
            int start = row * TILE * stride, end = start + TILE * stride;
            if (Arrays.equals(pixels, start, end, sent, start, end)) continue;
            for (int column = 0; column < across; column++) {
                int corner = start + column * TILE;
                if (!differs(corner)) continue;
                changed.add(Json.of("kind", "tile").with("tile", row * across + column).with("runs", send(corner)));
            }
        }
        for (Lettering.Writing each : Lettering.takeWritings()) {
            Json text = Json.of("kind", "text").with("text", each.text()).with("x", each.x()).with("y", each.y());
            changed.add(text.with("dot", each.dot()).with("advance", each.advance()).withAny("rgb", each.rgb()));
        }
        return changed;
    }

    private boolean differs(int corner) {
        for (int start = corner; start < corner + TILE * stride; start += stride) {
            if (!Arrays.equals(pixels, start, start + TILE, sent, start, start + TILE)) return true;
        }
        return false;
    }

    /** In Base64: each colour in row order, followed by how many pixels have it. */
    private String send(int corner) {
        RUNS.clear();
        int colour = pixels[corner];
        int count = 0;
        for (int start = corner; start < corner + TILE * stride; start += stride) {
            System.arraycopy(pixels, start, sent, start, TILE);
            for (int at = start; at < start + TILE; at++, count++) {
                if (pixels[at] == colour) continue;
                RUNS.putInt(colour & 0xffffff).putShort((short) count);
                colour = pixels[at];
                count = 0;
            }
        }
        RUNS.putInt(colour & 0xffffff).putShort((short) count);
        return Base64.getEncoder().encodeToString(Arrays.copyOf(RUNS.array(), RUNS.position()));
    }
}
