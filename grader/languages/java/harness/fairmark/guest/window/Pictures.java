package fairmark.guest.window;

import fairmark.guest.Disk;
import fairmark.guest.Replaces;
import java.awt.Graphics;
import java.awt.Image;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.io.*;
import java.lang.ref.SoftReference;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.swing.ImageIcon;

/**
 * Pictures from the session's files, read at once. The toolkit would read them on a thread of its own, and remember
 * them by name from one student to the next.
 */
public final class Pictures {
    /** By their bytes. A game is started hundreds of times, and reads the same pictures each time. */
    private static SoftReference<Map<ByteBuffer, BufferedImage>> decoded = new SoftReference<>(null);
    private static final int MAX_REMEMBERED = 64;

    private Pictures() {}

    /** Null if the bytes are no picture. */
    @Replaces(ImageIO.class)
    public static BufferedImage read(InputStream input) throws IOException {
        if (input == null) throw new IllegalArgumentException("input == null!");
        byte[] bytes = input.readAllBytes();
        Map<ByteBuffer, BufferedImage> known = decoded.get();
        if (known == null || known.size() >= MAX_REMEMBERED) decoded = new SoftReference<>(known = new HashMap<>());
        BufferedImage image = known.get(ByteBuffer.wrap(bytes));
        if (image == null) image = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)));
        if (image == null) return null;
        known.put(ByteBuffer.wrap(bytes), image);
        // The code may draw on what it gets.
        var pixels = image.getRaster().createCompatibleWritableRaster();
        pixels.setDataElements(0, 0, image.getRaster());
        return new BufferedImage(image.getColorModel(), pixels, image.isAlphaPremultiplied(), null);
    }

    @Replaces(ImageIO.class)
    public static BufferedImage read(File file) throws IOException {
        if (file == null) throw new IllegalArgumentException("input == null!");
        if (!file.isFile()) throw new IIOException("Can't read input file!");
        try (InputStream input = new FileInputStream(file)) {
            return read(input);
        }
    }

    @Replaces(ImageIO.class)
    public static BufferedImage read(URL url) throws IOException {
        return read(url == null ? null : new Disk.NamedFile(pathOf(url)));
    }

    @Replaces(value = Toolkit.class, named = {"getImage", "createImage"})
    public static Image getImage(Toolkit toolkit, String path) {
        return named(path);
    }

    @Replaces(value = Toolkit.class, named = {"getImage", "createImage"})
    public static Image getImage(Toolkit toolkit, URL url) {
        return named(pathOf(url));
    }

    /** A negative width or height keeps the picture's proportions. */
    @Replaces(Image.class)
    public static Image getScaledInstance(Image image, int width, int height, int hints) {
        int oldWidth = image.getWidth(null), oldHeight = image.getHeight(null);
        if (width < 0) width = height < 0 ? oldWidth : Math.max(1, oldWidth * height / oldHeight);
        if (height < 0) height = Math.max(1, oldHeight * width / oldWidth);
        BufferedImage scaled = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics graphics = scaled.getGraphics();
        graphics.drawImage(image, 0, 0, width, height, null);
        return scaled;
    }

    /** As in AWT, a picture that cannot be read draws nothing. */
    public static Image named(String path) {
        try {
            Image image = read(new Disk.NamedFile(path));
            if (image != null) return image;
        } catch (IOException unreadable) {
            // The blank picture below stands in for it.
        }
        return new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
    }

    public static String pathOf(URL url) {
        return URLDecoder.decode(url.getPath().replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    /** Made in place of an ImageIcon. Its description is its text, by which some games compare cards. */
    public static class Icon extends ImageIcon {
        public Icon() {}
        public Icon(String path) { this(path, path); }
        public Icon(String path, String description) { super(named(path), description); }
        public Icon(URL url) { this(url, url.toExternalForm()); }
        public Icon(URL url, String description) { this(pathOf(url), description); }
        public Icon(Image image) { super(image); }
        public Icon(Image image, String description) { super(image, description); }
        public Icon(byte[] bytes) { super(bytes); }
        public Icon(byte[] bytes, String description) { super(bytes, description); }
    }
}
