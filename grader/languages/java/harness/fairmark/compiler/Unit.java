package fairmark.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import fairmark.wire.Json;
import java.io.IOException;
import java.util.*;
import javax.lang.model.SourceVersion;

/** One parsed source file, as it was handed in. */
final class Unit {
    static final String OUTSIDE_CLASS = "this is outside every class. Does a closing brace } above it end the class too early?";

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
    private Code code;

    Unit(int index, String path, String text, boolean isProvided) {
        this.index = index;
        this.path = path;
        this.text = Runtime.version().feature() < Causes.COMPACT_FILES ? text : withImpliedClass(text, stem());
        this.isProvided = isProvided;
    }

    static void parse(List<Unit> units) throws IOException {
        if (units.isEmpty()) return;
        Map<Integer, Unit> byIndex = new HashMap<>();
        for (Unit unit : units) byIndex.put(unit.index, unit);
        Javac javac = new Javac(units.stream().map(unit -> new Javac.Source(unit.index, unit.text)).toList());
        Iterable<? extends CompilationUnitTree> trees = javac.task.parse();
        for (Javac.Complaint error : javac.errors()) byIndex.get(error.source()).syntaxErrors.add(error);
        for (CompilationUnitTree tree : trees) {
            byIndex.get(Javac.indexOf(tree.getSourceFile())).read(tree, Trees.instance(javac.task));
        }
    }

    /** Writes out what a compact source file implies, on the same lines, so that it is a class like any other. */
    private static String withImpliedClass(String text, String name) {
        Code code = new Code(text);
        if (!SourceVersion.isName(name) || !code.isCompact(name)) return text;
        int start = code.afterImports();
        return text.substring(0, start) + "import module java.base; final class " + name + " {" + text.substring(start) + "\n}";
    }

    /** The module of an import of a whole module, or null. Java 17's trees have no word for one. */
    static String moduleOf(ImportTree line) {
        return line.toString().startsWith("import module ") ? line.getQualifiedIdentifier().toString() : null;
    }

    Code code() {
        if (code == null) code = new Code(text);
        return code;
    }

    static boolean isMain(Tree member) {
        return member instanceof MethodTree method && method.getName().contentEquals("main") && method.getBody() != null;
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

    private void readStrayMembers(ClassTree implied) {
        for (Tree member : implied.getMembers()) {
            if (member instanceof ClassTree type) classes.putIfAbsent(type.getSimpleName().toString(), type);
            else if (syntaxErrors.isEmpty()) {
                int line = (int) tree.getLineMap().getLineNumber(Math.max(0, start(member)));
                syntaxErrors.add(new Javac.Complaint(index, line, OUTSIDE_CLASS, "", 0, 0));
            }
        }
    }

    private void read(CompilationUnitTree parsed, Trees parsedBy) {
        tree = parsed;
        trees = parsedBy;
        for (Tree declaration : tree.getTypeDecls()) {
            if (!(declaration instanceof ClassTree type)) continue;
            if (type.getSimpleName().contentEquals(Javac.IMPLIED_CLASS)) readStrayMembers(type);
            else if (text.contains(type.getSimpleName())) classes.putIfAbsent(type.getSimpleName().toString(), type);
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
