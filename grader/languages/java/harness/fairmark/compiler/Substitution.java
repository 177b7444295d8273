package fairmark.compiler;

import com.sun.source.tree.*;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Puts other source in place of one of the student's classes. */
final class Substitution {

    /** What of the student's class the new one keeps, for code that holds it as its interface or calls its extras. */
    record Kept(boolean interfaces, boolean extras) {}

    /** To try until one compiles. */
    static final List<Kept> ATTEMPTS = List.of(
        new Kept(true, true),
        new Kept(false, true),
        new Kept(true, false),
        new Kept(false, false)
    );

    private Substitution() {}

    /** The new file comes last. */
    static List<Unit> apply(List<Unit> units, List<String> roots, String name, String text, Kept kept)
        throws IOException {
        Unit own = new Plan(units, roots).names.root(name);
        ClassTree replaced = own == null ? null : own.classes.get(name);
        List<Unit> result = new ArrayList<>(units);
        result.remove(own);
        List<Unit> made = new ArrayList<>();
        if (replaced != null && own.classes.size() > 1) {
            Edits edits = new Edits(own);
            edits.replace(replaced, "");
            made.add(new Unit(own.index, own.path, edits.apply(), false));
        }

        Unit given = new Unit(units.size(), name, text, false);
        Unit.parse(List.of(given));
        ClassTree type = given.classes.values().iterator().next();
        Edits edits = new Edits(given);
        String packageLine = own == null || own.packageName().isEmpty() ? "" : "package " + own.packageName() + ";";
        if (given.tree.getPackage() == null) edits.insert(0, packageLine);
        else edits.replace(given.tree.getPackage(), packageLine);
        List<? extends Tree> interfaces = type.getImplementsClause();
        if (!interfaces.isEmpty()) {
            String clause = kept.interfaces && replaced != null ? interfacesOf(replaced, type) : "";
            int start = text.lastIndexOf("implements", given.start(interfaces.get(0)));
            edits.replace(start, given.end(interfaces.get(interfaces.size() - 1)), clause);
        }
        if (kept.extras && replaced != null) {
            for (Tree member : type.getMembers()) {
                if (member instanceof MethodTree method && method.getBody() != null && method.getThrows().isEmpty()) {
                    edits.insert(given.start(method.getBody()), Extras.throwsClauseFor(method, replaced));
                }
            }
            edits.insert(given.end(type) - 1, Extras.of(replaced, type));
        }
        String moved = edits.apply().replace("@Override", "").replaceAll("\\b" + type.getSimpleName() + "\\b", name);
        made.add(new Unit(given.index, (own == null ? "" : own.folder()) + name + ".java", moved, false));
        Unit.parse(made);
        result.addAll(made);
        return result;
    }

    private static String interfacesOf(ClassTree replaced, ClassTree substitute) {
        String clause = replaced.getImplementsClause().stream().map(Tree::toString).collect(Collectors.joining(", "));
        return clause.isEmpty() ? "" : "implements " + Extras.withTypeParametersOf(substitute, replaced, clause);
    }
}
