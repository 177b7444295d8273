package fairmark.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import java.util.*;
import java.util.function.Predicate;

/** What a class name means in a file: by Java's rules where they give an answer, and else by what was handed in. */
final class Names {

    sealed interface Meaning {}

    record Declared(Unit unit, String name) implements Meaning {
        ClassTree tree() {
            return unit.classes.get(name);
        }
    }

    record Imported(Class<?> type) implements Meaning {}

    private final List<Unit> units;
    private final Map<String, List<Unit>> declarers = new HashMap<>();
    /** The files chosen so far, which win a tie. */
    private final Set<Unit> chosen;

    Names(List<Unit> units, Set<Unit> chosen) {
        this.units = units;
        this.chosen = chosen;
        for (Unit unit : units) {
            for (String name : unit.classes.keySet()) {
                declarers.computeIfAbsent(name, key -> new ArrayList<>()).add(unit);
            }
        }
    }

    boolean isDeclared(String name) {
        return declarers.containsKey(name);
    }

    /** Whether some file's package starts with the same two words, as com.ada.model does beside com.ada.game. */
    boolean isNearOwnPackage(String packageName) {
        String start = packageName.replaceFirst("^([^.]+\\.[^.]+).*", "$1") + ".";
        return units.stream().anyMatch(unit -> (unit.packageName() + ".").startsWith(start));
    }

    /** The file for a root: by a class's name in any letter case, or else by the file's. Null if there is none. */
    Unit root(String name) {
        List<Predicate<Unit>> matches = List.of(
            unit -> unit.isProvided && unit.classes.containsKey(name),
            unit -> unit.classes.containsKey(name),
            unit -> unit.classes.keySet().stream().anyMatch(name::equalsIgnoreCase),
            unit -> unit.stem().equalsIgnoreCase(name)
        );
        for (Predicate<Unit> match : matches) {
            Unit best = best(units.stream().filter(match).toList(), name, null);
            if (best != null) return best;
        }
        return null;
    }

    /** Null for a variable, a nested class or a name that nothing declares. */
    Meaning resolve(Unit from, String name) {
        if (from.classes.containsKey(name)) return new Declared(from, name);
        if (from.localTypes.contains(name)) return null;
        List<String> wildcards = new ArrayList<>(List.of("java.lang"));
        for (ImportTree line : from.tree.getImports()) {
            String imported = line.getQualifiedIdentifier().toString();
            if (imported.endsWith(".*")) wildcards.add(imported.substring(0, imported.length() - 2));
            if (!imported.endsWith("." + name)) continue;
            Class<?> type = Library.find(imported);
            if (type != null) return new Imported(type);
            if (line.isStatic() || Library.holds(imported)) return null;
            Declared named = inPackage(from, imported.substring(0, imported.lastIndexOf('.')), name);
            if (named != null) return named;
        }

        Predicate<Unit> isNeighbour = unit ->
            unit.isProvided == from.isProvided && unit.packageName().equals(from.packageName());
        Declared found = declared(from, name, isNeighbour);
        if (found == null) found = declared(from, name, unit -> wildcards.contains(unit.packageName()));
        if (found != null) return found;
        for (ImportTree line : from.tree.getImports()) {
            if (Unit.moduleOf(line) != null) wildcards.addAll(Library.packagesOf(Unit.moduleOf(line)));
        }
        for (String wildcard : wildcards) {
            Class<?> type = Library.find(wildcard + "." + name);
            if (type != null) return new Imported(type);
        }
        return declared(from, name, unit -> true);
    }

    /** Null if no student's file declares that class in that package. */
    Declared inPackage(Unit from, String packageName, String name) {
        return declared(from, name, unit -> !packageName.isEmpty() && unit.packageName().equals(packageName));
    }

    Declared anywhere(Unit from, String name) {
        return declared(from, name, unit -> true);
    }

    private Declared declared(Unit from, String name, Predicate<Unit> fits) {
        Unit best = best(declarers.getOrDefault(name, List.of()).stream().filter(fits).toList(), name, from);
        return best == null ? null : new Declared(best, name);
    }

    /** Old copies of a class lie about in other files and folders. The order of the files never decides. */
    private Unit best(List<Unit> candidates, String name, Unit from) {
        return candidates
            .stream()
            .min(
                Comparator.comparing((Unit unit) -> !chosen.contains(unit))
                    .thenComparing(unit -> from == null || !unit.folder().equals(from.folder()))
                    .thenComparing(unit -> !unit.stem().equalsIgnoreCase(name))
                    .thenComparing(unit -> !unit.syntaxErrors.isEmpty())
                    .thenComparing(unit -> unit.path.length())
                    .thenComparing(unit -> unit.path)
            )
            .orElse(null);
    }
}
