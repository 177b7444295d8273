package fairmark.runner;

import fairmark.wire.Json;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.Arrays;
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

    Graphics graphics() {
        Graphics2D graphics = IMAGE.createGraphics();
        graphics.setBackground(Color.WHITE);
        graphics.setColor(Color.BLACK);
        return graphics;
    }

    List<Json> changed() {
        List<Json> changed = new ArrayList<>();
        for (int tile = 0; tile < ACROSS * ACROSS; tile++) {
            int corner = tile / ACROSS * TILE * SIZE + tile % ACROSS * TILE;
            if (differs(corner)) changed.add(Json.of("tile", tile).with("runs", send(corner)));
        }
        return changed;
    }

    private static boolean differs(int corner) {
        for (int start = corner; start < corner + TILE * SIZE; start += SIZE) {
            if (!Arrays.equals(PIXELS, start, start + TILE, SENT, start, start + TILE)) return true;
        }
        return false;
    }

    /** Each colour in row order, followed by how many pixels have it. */
    private static List<Integer> send(int corner) {
        List<Integer> runs = new ArrayList<>();
        int colour = PIXELS[corner];
        int count = 0;
        for (int start = corner; start < corner + TILE * SIZE; start += SIZE) {
            System.arraycopy(PIXELS, start, SENT, start, TILE);
            for (int at = start; at < start + TILE; at++, count++) {
                if (PIXELS[at] == colour) continue;
                runs.add(colour & 0xffffff);
                runs.add(count);
                colour = PIXELS[at];
                count = 0;
            }
        }
        runs.add(colour & 0xffffff);
        runs.add(count);
        return runs;
    }
}
