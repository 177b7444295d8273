package fairmark.compiler;

import fairmark.wire.Json;
import java.io.IOException;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Stream;

/** Lists the library's names, so that a misspelt one in an assignment's rule can be refused. */
final class LibraryNames {

    /** Where a member is looked for when the rule gives no type. */
    private static final String USUAL = "java\\.(lang|io|math|text|time|awt|nio\\.file|util(\\.(function|regex|stream))?)|javax\\.swing";

    private LibraryNames() {}

    /** Every type, with the members of those that the `asked` names could mean. */
    static Json around(List<String> asked) throws IOException {
        Set<String> words = new HashSet<>(), names = new TreeSet<>();
        for (String name : asked) {
            words.addAll(List.of(name.split("\\.")));
            if (name.matches(Library.FOREIGN) && !name.startsWith("javax.swing.")) names.add(name);
        }
        for (Additions.Addition later : Additions.LATER) {
            names.add(later.member() == null ? later.owner() : later.owner() + "." + later.member());
        }
        for (String home : Library.PACKAGES) {
            for (String type : typesIn(home)) {
                String name = home + "." + type.replace('$', '.');
                boolean isNamed = words.contains(name.substring(name.lastIndexOf('.') + 1));
                if (isNamed || home.matches(USUAL)) addMembers(Library.find(home + "." + type), isNamed, names);
                else names.add(name);
            }
        }
        return Json.of("names", names);
    }

    private static void addMembers(Class<?> type, boolean withInherited, Set<String> names) {
        if (type == null) return;
        String name = type.getName().replace('$', '.');
        names.add(name);
        List<Member> members = new ArrayList<>(List.of(type.getDeclaredMethods()));
        members.addAll(List.of(type.getDeclaredFields()));
        if (withInherited) {
            members.addAll(List.of(type.getMethods()));
            members.addAll(List.of(Object.class.getMethods()));
            for (Additions.Addition later : Additions.LATER) {
                Class<?> owner = later.member() == null ? null : Library.find(later.owner());
                if (owner != null && owner.isAssignableFrom(type)) names.add(name + "." + later.member());
            }
        }
        for (Member member : members) {
            if ((member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0) names.add(name + "." + member.getName());
        }
    }

    private static List<String> typesIn(String home) throws IOException {
        List<String> types = new ArrayList<>();
        for (Path module : list(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/packages", home))) {
            for (Path file : list(module.resolve(home.replace('.', '/')))) {
                String name = file.getFileName().toString();
                if (name.matches("\\w+(\\$\\p{Alpha}\\w*)*\\.class")) types.add(name.substring(0, name.lastIndexOf('.')));
            }
        }
        return types;
    }

    private static List<Path> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) return List.of();
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
