package fairmark.guest;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

/** What a class knows of where it lives. Class-path resources are the session's files too. */
public final class Resources {
    private Resources() {}

    /** Without the package that the student's classes were moved into. */
    @Replaces(Class.class)
    public static String getName(Class<?> type) {
        return type.getName().replaceFirst("^(\\[+L)?submission\\.(p\\d+\\.)?", "$1");
    }

    @Replaces(ClassLoader.class)
    public static URL getSystemResource(String name) throws IOException {
        File file = Disk.place(name);
        return file.exists() ? file.toURI().toURL() : null;
    }

    @Replaces(ClassLoader.class)
    public static InputStream getSystemResourceAsStream(String name) throws IOException {
        Disk.DataFile ofTests = Disk.testFile(name);
        if (ofTests != null) return new ByteArrayInputStream(ofTests.bytes());
        File file = Disk.place(name);
        return file.isFile() ? new FileInputStream(file) : null;
    }

    @Replaces(Class.class)
    public static URL getResource(Class<?> type, String name) throws IOException {
        return getSystemResource(name);
    }

    @Replaces(Class.class)
    public static InputStream getResourceAsStream(Class<?> type, String name) throws IOException {
        return getSystemResourceAsStream(name);
    }

    @Replaces(ClassLoader.class)
    public static URL getResource(ClassLoader loader, String name) throws IOException {
        return getSystemResource(name);
    }

    @Replaces(ClassLoader.class)
    public static InputStream getResourceAsStream(ClassLoader loader, String name) throws IOException {
        return getSystemResourceAsStream(name);
    }
}
