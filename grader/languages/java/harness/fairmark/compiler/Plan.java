package fairmark.compiler;

import com.sun.source.tree.MethodTree;
import fairmark.compiler.Names.Declared;
import java.util.*;

/**
 * The files that the roots need, and the package that each is compiled in. That is one package for all, so that it
 * does not matter which ones they declared; only a second class of the same name gets another.
 */
final class Plan {
    static final String PACKAGE = "submission";

    final Set<Unit> needed = new LinkedHashSet<>();
    final Names names;
    /** For a provided file, the student's class that stands for a root which it names and the student did not. */
    final Map<String, Declared> misnamed = new HashMap<>();
    boolean lacksRoot;
    private final List<String> roots;
    private final Map<Unit, Links> links = new HashMap<>();
    private final Map<Unit, String> homes = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    /** Adding a root at the end never changes the plan for those before it. */
    Plan(List<Unit> units, List<String> roots) {
        this.roots = roots;
        names = new Names(units, needed);
        for (String root : roots) {
            Unit unit = names.root(root);
            if (unit == null) lacksRoot = true;
            else require(unit);
        }
        for (Unit unit : needed) {
            if (unit.isProvided) findMisnamed(unit);
        }
    }

    Links linksOf(Unit unit) {
        return links.get(unit);
    }

    String homeOf(Unit unit) {
        return homes.get(unit);
    }

    private void require(Unit unit) {
        if (!needed.add(unit)) return;
        boolean clashes = !Collections.disjoint(taken, unit.classes.keySet());
        homes.put(unit, clashes ? PACKAGE + ".p" + unit.index : PACKAGE);
        if (!clashes) taken.addAll(unit.classes.keySet());
        links.put(unit, new Links(unit, names));
        for (Unit dependency : links.get(unit).dependencies()) require(dependency);
    }

    private void findMisnamed(Unit provided) {
        Set<String> called = new HashSet<>();
        provided.selections.forEach(selection -> called.add(selection.getIdentifier().toString()));
        for (String root : roots) {
            if (!provided.names.contains(root) || names.resolve(provided, root) != null) continue;
            needed.stream()
                .filter(unit -> !unit.isProvided)
                .flatMap(unit -> unit.classes.keySet().stream().map(name -> new Declared(unit, name)))
                .max(Comparator.comparingLong(candidate -> methodsAmong(candidate, called)))
                .ifPresent(best -> {
                    misnamed.put(root, best);
                    links.get(provided).add(root, best);
                });
        }
    }

    private static long methodsAmong(Declared type, Set<String> called) {
        return type.tree().getMembers().stream()
            .filter(member -> member instanceof MethodTree method && called.contains(method.getName().toString()))
            .count();
    }
}
