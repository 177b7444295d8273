package fairmark.compiler;

import com.sun.source.tree.*;
import fairmark.compiler.Names.Declared;
import fairmark.compiler.Names.Imported;
import fairmark.compiler.Names.Meaning;
import java.util.*;
import java.util.function.Function;

/** The other classes that a file names, and the edits that keep those names right once all packages are merged. */
final class Links {

    /** A place where the file spells out a student's package, and what follows the class's name there. */
    private record Spelling(Tree node, Declared target, String rest) {}

    private final Unit unit;
    private final Map<String, Meaning> meanings = new LinkedHashMap<>();
    private final List<Spelling> spellings = new ArrayList<>();
    private final Edits fixed;
    /** An import from a library that the JDK does not have, or null. */
    String missingLibrary;

    Links(Unit unit, Names names) {
        this.unit = unit;
        fixed = new Edits(unit);
        for (String name : used()) {
            if (!names.isDeclared(name) && !Library.SUPPLIED_NAMES.contains(name)) continue;
            Meaning meaning = names.resolve(unit, name);
            if (meaning != null) meanings.put(name, meaning);
        }
        for (ImportTree line : unit.tree.getImports()) readImport(line, names);
        for (MemberSelectTree selection : unit.selections) readSelection(selection, names);
    }

    void add(String name, Declared meaning) {
        meanings.put(name, meaning);
    }

    Set<Unit> dependencies() {
        Set<Unit> units = new LinkedHashSet<>();
        for (Meaning meaning : meanings.values()) {
            if (meaning instanceof Declared declared) units.add(declared.unit());
        }
        for (Spelling spelling : spellings) units.add(spelling.target.unit());
        units.remove(unit);
        return units;
    }

    Edits moveInto(Function<Unit, String> home) {
        Edits edits = fixed.copy();
        StringBuilder header = new StringBuilder("package " + home.apply(unit) + ";");
        for (Meaning meaning : meanings.values()) {
            if (meaning instanceof Imported library) header.append("import " + library.type().getName() + ";");
            if (meaning instanceof Declared other && !home.apply(other.unit()).equals(home.apply(unit))) {
                header.append("import " + home.apply(other.unit()) + "." + other.name() + ";");
            }
        }
        if (unit.tree.getPackage() == null) edits.insert(0, header.toString());
        else edits.replace(unit.tree.getPackage(), header.toString());
        for (Spelling spelling : spellings) {
            edits.replace(
                spelling.node,
                home.apply(spelling.target.unit()) + "." + spelling.target.name() + spelling.rest
            );
        }
        return edits;
    }

    private Set<String> used() {
        return unit.skipsMain ? unit.namesOutsideMain : unit.names;
    }

    /** Editors add imports by mistake and leave them behind, so one that is not needed never breaks a file. */
    private void readImport(ImportTree line, Names names) {
        if (Unit.moduleOf(line) != null) {
            if (!Library.packagesOf(Unit.moduleOf(line)).isEmpty()) return;
            if (Library.isForeign(Unit.moduleOf(line), names)) missingLibrary = Unit.moduleOf(line);
            fixed.replace(line, "");
            return;
        }
        String imported = line.getQualifiedIdentifier().toString();
        List<String> parts = List.of(imported.split("\\."));
        String last = parts.get(parts.size() - 1);
        String qualifier = String.join(".", parts.subList(0, parts.size() - 1));
        boolean isWildcard = last.equals("*");
        if (Library.supplied(imported) != null || (!isWildcard && !used().contains(last))) {
            fixed.replace(line, "");
            return;
        }
        if ((isWildcard && Library.hasPackage(qualifier)) || Library.holds(imported)) return;

        for (int index = 1; index < parts.size() - 1; index++) {
            Declared outer = names.inPackage(unit, String.join(".", parts.subList(0, index)), parts.get(index));
            if (outer == null) outer = names.anywhere(unit, parts.get(index));
            if (outer == null) continue;
            String rest = "." + String.join(".", parts.subList(index + 1, parts.size()));
            spellings.add(new Spelling(line.getQualifiedIdentifier(), outer, rest));
            return;
        }
        boolean isDropped = isWildcard || names.isDeclared(last);
        if (isDropped) fixed.replace(line, "");
        if (!names.isDeclared(last) && Library.isForeign(imported, names)) missingLibrary = imported;
    }

    private void readSelection(MemberSelectTree selection, Names names) {
        String name = selection.getIdentifier().toString();
        if (!names.isDeclared(name) && !Library.SUPPLIED_NAMES.contains(name)) return;
        Class<?> supplied = Library.supplied(selection.toString());
        Declared target = names.inPackage(unit, selection.getExpression().toString(), name);
        if (supplied != null) fixed.replace(selection, supplied.getName());
        else if (target != null) spellings.add(new Spelling(selection, target, ""));
    }
}
