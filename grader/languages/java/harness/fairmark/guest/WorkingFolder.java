package fairmark.guest;

import java.io.File;
import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Stream;

/**
 * A whole program's files. They lie at their own paths and keep the names that the code gave them, since a program
 * lists folders and prints names. Only a path from the student's own computer is taken for one of the data files.
 */
public final class WorkingFolder {

    private static final Path ROOT = Disk.SCRATCH.toPath();

    private final Disk disk;
    private final Map<Path, byte[]> given = new HashMap<>();

    WorkingFolder(Disk disk, List<Disk.DataFile> files) {
        this.disk = disk;
        for (Disk.DataFile file : files) lay(file, file.name());
    }

    /** The files that were made or changed, by their paths from the folder. Each is cut after `maxBytes`. */
    public SortedMap<String, byte[]> written(int maxBytes) {
        SortedMap<String, byte[]> written = new TreeMap<>();
        int room = maxBytes;
        try (Stream<Path> all = Files.walk(ROOT)) {
            for (Path file : all.sorted().toList()) {
                if (room <= 0 || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || isAsGiven(file)) continue;
                try (var in = Files.newInputStream(file)) {
                    byte[] bytes = in.readNBytes(room);
                    room -= bytes.length;
                    written.put(ROOT.relativize(file).toString().replace(File.separatorChar, '/'), bytes);
                }
            }
        } catch (IOException | java.io.UncheckedIOException madeUnreadable) {
            // What the program hid from its user counts as not written.
        }
        return written;
    }

    File place(String path) {
        Path full = inside(path);
        if (full != null && Files.exists(full)) return new File(path);
        String name = Disk.lastPart(path);
        Disk.DataFile data = disk.dataFor(name);
        // Any other path may be a file that is about to be made, such as backup/in.txt.
        boolean isFromElsewhere = full == null || path.contains("\\") || full.startsWith(ROOT.resolve("src"));
        if (data != null && Disk.lastPart(data.name()).equalsIgnoreCase(name)) {
            boolean answers = Disk.spells(path, data.name()) || (isFromElsewhere && !data.exact());
            if (answers && inside(data.name()) != null) return new File(data.name());
            if (full == null) return new File(Disk.NOWHERE, name);
        } else if (data != null && (isFromElsewhere || ROOT.equals(full.getParent()))) {
            lay(data, name);
            return new File(name);
        }
        return new File(full != null ? path : inside(name) != null ? name : ".");
    }

    /** A file of the tests' own, which is on the disk only once a test has named it. */
    File lend(Disk.DataFile data) {
        lay(data, data.name());
        return new File(data.name());
    }

    private boolean isAsGiven(Path file) throws IOException {
        byte[] bytes = given.get(file);
        return bytes != null && Files.size(file) == bytes.length && Arrays.equals(bytes, Files.readAllBytes(file));
    }

    private void lay(Disk.DataFile data, String path) {
        Path file = inside(path);
        if (file == null || given.containsKey(file)) return;
        given.put(file, data.bytes());
        try {
            Files.createDirectories(file.getParent());
            Files.write(file, given.get(file));
        } catch (IOException unusableName) {
            // The code meets the same error when it opens the file.
        }
    }

    /** Null for a path that leaves the folder, or that this system cannot spell. */
    private static Path inside(String path) {
        try {
            Path full = ROOT.resolve(path).normalize();
            return full.startsWith(ROOT) ? full : null;
        } catch (InvalidPathException unusable) {
            return null;
        }
    }
}
