package fairmark.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The session's files. Whatever folder the code names, it gets the file of that name in the scratch directory, since
 * students write paths that exist only on their own computers.
 */
public final class Disk {
    /** The text of a binary file is Base64. */
    public record DataFile(String name, String text, boolean binary, boolean anyName, boolean exact) {
        byte[] bytes() {
            return binary ? Base64.getDecoder().decode(text) : text.getBytes(UTF_8);
        }
    }

    static final File SCRATCH = new File("").getAbsoluteFile();
    static final File NOWHERE = new File(SCRATCH, "no such folder");

    private final List<DataFile> files;
    private final Set<String> named = new HashSet<>();
    /** Null but for a whole program. */
    private WorkingFolder folder;
    /** Null but for tests. */
    public TestData testData;

    public Disk(List<DataFile> files) {
        this.files = files;
    }

    public WorkingFolder layOut() {
        return folder = new WorkingFolder(this, files);
    }

    /** The file for a name, filled with the session's data the first time that it is named. */
    public static File place(String path) {
        Disk disk = World.current.disk;
        DataFile ofTests = testFile(path);
        if (ofTests != null) return disk.folder.lend(ofTests);
        if (disk.folder != null) return disk.folder.place(path);
        String name = lastPart(path);
        if (name.isEmpty() || name.equals(".") || name.equals("..") || path.equals(SCRATCH.getPath())) return SCRATCH;
        File file = new File(SCRATCH, name);
        DataFile data = disk.dataFor(name);
        if (data != null && data.exact && !leadsTo(path, data.name)) return new File(NOWHERE, name);
        if (data == null || !disk.named.add(name) || file.exists()) return file;
        try (OutputStream out = new FileOutputStream(file)) {
            out.write(data.bytes());
        } catch (IOException unusableName) {
            // The code meets the same error when it opens the file.
        }
        return file;
    }

    /** Null unless tests are running, and the code that asks may read one of their files by this name. */
    static DataFile testFile(String path) {
        TestData data = World.current.disk.testData;
        return data == null ? null : data.find(path);
    }

    public static void clearScratch() {
        deleteContents(SCRATCH);
    }

    private static void deleteContents(File folder) {
        File[] children = folder.listFiles();
        for (File child : children == null ? new File[0] : children) {
            // Deleting first removes a link without following it.
            if (child.delete() || Files.isSymbolicLink(child.toPath())) continue;
            deleteContents(child);
            child.delete();
        }
    }

    DataFile dataFor(String name) {
        DataFile fallback = null;
        for (DataFile file : files) {
            if (lastPart(file.name).equalsIgnoreCase(name)) return file;
            if (file.anyName && !file.exact && fallback == null) fallback = file;
        }
        return fallback;
    }

    /** A path that `place` gave out leads there too, and so does the name of a resource, which may start with a slash. */
    private static boolean leadsTo(String path, String name) {
        return SCRATCH.equals(new File(path).getParentFile()) || spells(path, name);
    }

    static boolean spells(String path, String name) {
        return path.replace('\\', '/').replaceFirst("^\\.?/", "").equalsIgnoreCase(name);
    }

    static String lastPart(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    private static String within(File folder, String name) {
        if (World.current.disk.folder == null) return SCRATCH + "/" + lastPart(name);
        return new File(folder, name).getPath();
    }

    @Replaces(value = Paths.class, named = "get")
    public static Path path(String first, String... more) {
        return place(more.length == 0 ? first : (first.isEmpty() ? "" : first + "/") + String.join("/", more)).toPath();
    }

    @Replaces(Path.class)
    public static Path of(String first, String... more) {
        return path(first, more);
    }

    @Replaces(FileSystem.class)
    public static Path getPath(FileSystem system, String first, String... more) {
        return path(first, more);
    }

    @Replaces(Path.class)
    public static Path resolve(Path folder, String name) {
        return path(World.current.disk.folder == null ? within(SCRATCH, name) : folder.resolve(name).toString());
    }

    @Replaces(Path.class)
    public static Path resolveSibling(Path neighbour, String name) {
        return resolve(World.current.disk.folder == null ? neighbour : neighbour.resolveSibling(""), name);
    }

    public static class NamedFile extends File {
        public NamedFile(String path) { super(place(path).getPath()); }
        public NamedFile(String folder, String name) { this(folder == null ? name : folder + "/" + name); }
        public NamedFile(File folder, String name) { this(within(folder, name)); }
        public NamedFile(URI uri) { this(uri.getSchemeSpecificPart()); }
    }

    public static class Reader extends FileReader {
        public Reader(String path) throws IOException { super(place(path)); }
        public Reader(String path, Charset charset) throws IOException { super(place(path), charset); }
        public Reader(File file) throws IOException { super(file); }
        public Reader(File file, Charset charset) throws IOException { super(file, charset); }
    }

    /** What the code appends to, or rewrites, is the file that it would read under that name. */
    private static File toWrite(String path) {
        Disk disk = World.current.disk;
        DataFile data = disk.dataFor(lastPart(path));
        return disk.folder != null || (data != null && !data.anyName) ? place(path) : new File(path);
    }

    public static class Writer extends FileWriter {
        public Writer(String path) throws IOException { super(toWrite(path)); }
        public Writer(String path, boolean appends) throws IOException { super(toWrite(path), appends); }
        public Writer(String path, Charset charset) throws IOException { super(toWrite(path), charset); }
        public Writer(String path, Charset charset, boolean appends) throws IOException { super(toWrite(path), charset, appends); }
        public Writer(File file) throws IOException { super(file); }
        public Writer(File file, boolean appends) throws IOException { super(file, appends); }
        public Writer(File file, Charset charset) throws IOException { super(file, charset); }
        public Writer(File file, Charset charset, boolean appends) throws IOException { super(file, charset, appends); }
    }

    public static class Output extends FileOutputStream {
        public Output(String path) throws IOException { super(toWrite(path)); }
        public Output(String path, boolean appends) throws IOException { super(toWrite(path), appends); }
        public Output(File file) throws IOException { super(file); }
        public Output(File file, boolean appends) throws IOException { super(file, appends); }
    }

    public static class Input extends FileInputStream {
        public Input(String path) throws IOException { super(place(path)); }
        public Input(File file) throws IOException { super(file); }
    }

    public static class RandomAccess extends RandomAccessFile {
        public RandomAccess(String path, String mode) throws IOException { super(place(path), mode); }
        public RandomAccess(File file, String mode) throws IOException { super(file, mode); }
    }
}
