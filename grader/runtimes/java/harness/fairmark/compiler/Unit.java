package fairmark.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import fairmark.wire.Json;
import java.io.IOException;
import java.util.*;
import javax.lang.model.element.Modifier;

/** One parsed source file, as it was handed in. */
final class Unit {
    final int index;
    final String path;
    final String text;
    final boolean isProvided;
    final Map<String, ClassTree> classes = new LinkedHashMap<>();
    final List<Javac.Complaint> syntaxErrors = new ArrayList<>();
    /** Every simple name that it mentions, and those that it mentions outside a main method. */
    final Set<String> names = new LinkedHashSet<>();
    final Set<String> namesOutsideMain = new LinkedHashSet<>();
    /** Its nested classes and type parameters, which hide other types. */
    final Set<String> localTypes = new HashSet<>();
    final List<MemberSelectTree> selections = new ArrayList<>();
    CompilationUnitTree tree;
    Trees trees;
    /** Set when only its main method stands between it and compiling. */
    boolean skipsMain;

    Unit(int index, String path, String text, boolean isProvided) {
        this.index = index;
        this.path = path;
        this.text = text;
        this.isProvided = isProvided;
    }

    static void parse(List<Unit> units) throws IOException {
        if (units.isEmpty()) return;
        Map<Integer, Unit> byIndex = new HashMap<>();
        for (Unit unit : units) byIndex.put(unit.index, unit);
        Javac javac = new Javac(units.stream().map(unit -> new Javac.Source(unit.index, unit.text)).toList());
        for (CompilationUnitTree tree : javac.task.parse()) {
            byIndex.get(Javac.indexOf(tree.getSourceFile())).read(tree, Trees.instance(javac.task));
        }
        for (Javac.Complaint error : javac.errors()) byIndex.get(error.source()).syntaxErrors.add(error);
    }

    static boolean isMain(Tree member) {
        return member instanceof MethodTree method && method.getName().contentEquals("main") && method.getBody() != null
            && method.getModifiers().getFlags().contains(Modifier.STATIC);
    }

    String packageName() {
        return tree.getPackageName() == null ? "" : tree.getPackageName().toString();
    }

    String folder() {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /** The file's name without its extension. */
    String stem() {
        return path.substring(folder().length()).replaceFirst("\\.[^.]*$", "");
    }

    int start(Tree node) {
        return (int) trees.getSourcePositions().getStartPosition(tree, node);
    }

    int end(Tree node) {
        return (int) trees.getSourcePositions().getEndPosition(tree, node);
    }

    Json locate(Tree node) {
        return at((int) tree.getLineMap().getLineNumber(Math.max(0, start(node))));
    }

    Json at(int line) {
        return Json.of("file", index).with("line", line);
    }

    private void read(CompilationUnitTree parsed, Trees parsedBy) {
        tree = parsed;
        trees = parsedBy;
        for (Tree declaration : tree.getTypeDecls()) {
            // The parser makes up a class around members that stray outside one.
            if (declaration instanceof ClassTree type && text.contains(type.getSimpleName())) {
                classes.putIfAbsent(type.getSimpleName().toString(), type);
            }
        }
        new TreeScanner<Void, Boolean>() {
            @Override
            public Void visitMethod(MethodTree method, Boolean inMain) {
                return super.visitMethod(method, inMain || isMain(method));
            }

            @Override
            public Void visitIdentifier(IdentifierTree name, Boolean inMain) {
                names.add(name.getName().toString());
                if (!inMain) namesOutsideMain.add(name.getName().toString());
                return null;
            }

            @Override
            public Void visitMemberSelect(MemberSelectTree selection, Boolean inMain) {
                selections.add(selection);
                return super.visitMemberSelect(selection, inMain);
            }

            @Override
            public Void visitClass(ClassTree type, Boolean inMain) {
                localTypes.add(type.getSimpleName().toString());
                return super.visitClass(type, inMain);
            }

            @Override
            public Void visitTypeParameter(TypeParameterTree parameter, Boolean inMain) {
                localTypes.add(parameter.getName().toString());
                return super.visitTypeParameter(parameter, inMain);
            }
        }.scan(tree.getTypeDecls(), false);
    }
}
