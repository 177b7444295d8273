package fairmark.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import fairmark.runner.SessionLoader;
import fairmark.wire.Json;
import java.util.*;
import javax.lang.model.element.*;

/** Reads one file's resolved references, for what it must not do and for its use of the console. */
final class Findings extends TreePathScanner<Void, Void> {

    final List<Json> uses = new ArrayList<>();
    final Map<Object, Json> libraryUses = new LinkedHashMap<>();
    final List<Json> routines = new ArrayList<>();
    Json refusal;
    private final Unit unit;
    private final JavacTask task;
    private final Trees trees;

    Findings(Unit unit, JavacTask task) {
        this.unit = unit;
        this.task = task;
        trees = Trees.instance(task);
    }

    @Override
    public Void visitImport(ImportTree line, Void none) {
        return null;
    }

    @Override
    public Void visitIdentifier(IdentifierTree name, Void none) {
        inspect();
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree selection, Void none) {
        inspect();
        return super.visitMemberSelect(selection, none);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree reference, Void none) {
        inspect();
        return super.visitMemberReference(reference, none);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void none) {
        inspect();
        return super.visitNewClass(creation, none);
    }

    /** Keeps the first of each `sort` in each routine. */
    void recordLibraryUse(Json use, Object sort, TreePath place) {
        String routine = Routines.idAround(place, trees);
        libraryUses.putIfAbsent(Arrays.asList(sort, routine), placed(use, place).with("routine", routine));
    }

    private void record(String kind, String what, TreePath place) {
        uses.add(placed(Json.of("kind", kind).with("what", what), place).with("routine", Routines.idAround(place, trees)));
    }

    Json placed(Json use, TreePath place) {
        String className = unit.stem();
        String member = null;
        for (Tree node : place) {
            if (node instanceof ClassTree type) className = type.getSimpleName().toString();
            if (node instanceof MethodTree method) {
                member = method.getName().toString().replace("<init>", "constructor");
            }
        }
        return use.with("className", className).withAny("member", member).with("location", locate(place));
    }

    Json locate(TreePath place) {
        long position = trees.getSourcePositions().getStartPosition(place.getCompilationUnit(), place.getLeaf());
        return unit.at((int) place.getCompilationUnit().getLineMap().getLineNumber(Math.max(0, position)));
    }

    /** Naming a type does nothing. Only its constructors, methods and fields count. */
    private void inspect() {
        Element member = trees.getElement(getCurrentPath());
        if (!(member instanceof ExecutableElement || member instanceof VariableElement)) return;
        if (!(member.getEnclosingElement() instanceof TypeElement owner)) return;
        String ownerName = owner.getQualifiedName().toString();
        if (ownerName.startsWith(Plan.PACKAGE + ".") || !ownerName.contains(".")) return;

        String name = member.getSimpleName().toString();
        if (SessionLoader.evaluatesCode(ownerName)) {
            record("code-evaluation", ownerName, getCurrentPath());
            return;
        }
        String danger = Forbidden.dangerOf(owner, member, task);
        if (danger != null && refusal == null) {
            String what = name.equals("<init>") ? ownerName : ownerName + "." + name;
            refusal = Json.of("danger", danger).with("what", what).with("location", locate(getCurrentPath()));
        }
        switch (ownerName + "." + name) {
            case "java.lang.System.out", "java.lang.System.err" -> {
                boolean isSelected = getCurrentPath().getParentPath().getLeaf() instanceof MemberSelectTree;
                String method = isSelected
                    ? "." + ((MemberSelectTree) getCurrentPath().getParentPath().getLeaf()).getIdentifier()
                    : "";
                record("console-output", "System." + name + method, getCurrentPath());
            }
            case "java.lang.IO.print", "java.lang.IO.println" -> record(
                "console-output",
                "IO." + name,
                getCurrentPath()
            );
            case "java.lang.System.in", "java.lang.System.console" -> record(
                "console-input",
                "System." + name,
                getCurrentPath()
            );
            case "java.lang.IO.readln" -> record("console-input", "IO." + name, getCurrentPath());
            default -> {}
        }
    }
}
