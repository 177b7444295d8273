package fairmark.runner;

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

/** The window's pixels. The grader is sent only the tiles that differ from what it has, and it starts with white. */
final class Tiles {
    private static final int SIZE = 400, TILE = 100, ACROSS = SIZE / TILE;
    private static final int WHITE = 0xffffffff;

    // One session follows another, so they share the memory.
    private static final BufferedImage IMAGE = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_RGB);
    private static final int[] PIXELS = ((DataBufferInt) IMAGE.getRaster().getDataBuffer()).getData();
    private static final int[] SENT = new int[SIZE * SIZE];
    private static final int[] BLANK = new int[SIZE * SIZE];
    private static final ByteBuffer RUNS = ByteBuffer.allocate(TILE * TILE * (Integer.BYTES + Short.BYTES));

    static {
        Arrays.fill(BLANK, WHITE);
    }

    Tiles() {
        System.arraycopy(BLANK, 0, SENT, 0, BLANK.length);
    }

    BufferedImage image() {
        return IMAGE;
    }

    void clear() {
        System.arraycopy(BLANK, 0, PIXELS, 0, BLANK.length);
    }

    Graphics graphics(int zoomOut) {
        Graphics2D graphics = IMAGE.createGraphics();
        graphics.scale(1.0 / zoomOut, 1.0 / zoomOut);
        graphics.setBackground(Color.WHITE);
        graphics.setColor(Color.BLACK);
        return graphics;
    }

    List<Json> changed() {
        List<Json> changed = new ArrayList<>();
        for (int row = 0; row < ACROSS; row++) {
            int start = row * TILE * SIZE, end = start + TILE * SIZE;
            if (Arrays.equals(PIXELS, start, end, SENT, start, end)) continue;
            for (int column = 0; column < ACROSS; column++) {
                int corner = start + column * TILE;
                if (differs(corner)) changed.add(Json.of("tile", row * ACROSS + column).with("runs", send(corner)));
            }
        }
        return changed;
    }

    private static boolean differs(int corner) {
        for (int start = corner; start < corner + TILE * SIZE; start += SIZE) {
            if (!Arrays.equals(PIXELS, start, start + TILE, SENT, start, start + TILE)) return true;
        }
        return false;
    }

    /** In Base64: each colour in row order, followed by how many pixels have it. */
    private static String send(int corner) {
        RUNS.clear();
        int colour = PIXELS[corner];
        int count = 0;
        for (int start = corner; start < corner + TILE * SIZE; start += SIZE) {
            System.arraycopy(PIXELS, start, SENT, start, TILE);
            for (int at = start; at < start + TILE; at++, count++) {
                if (PIXELS[at] == colour) continue;
                RUNS.putInt(colour & 0xffffff).putShort((short) count);
                colour = PIXELS[at];
                count = 0;
            }
        }
        RUNS.putInt(colour & 0xffffff).putShort((short) count);
        return Base64.getEncoder().encodeToString(Arrays.copyOf(RUNS.array(), RUNS.position()));
    }
}
