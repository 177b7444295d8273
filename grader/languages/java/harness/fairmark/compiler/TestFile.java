package fairmark.compiler;

import static fairmark.compiler.TestSource.LINK;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import fairmark.compiler.Javac.Complaint;
import fairmark.wire.Json;
import java.util.*;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Fits one test file to a program. javac refuses a whole file for one missing method, so the least that holds an error
 * is cut out and a halt put in its place: only a test that gets there fails.
 */
final class TestFile {

    final int index;
    final TestDraft draft;
    private final List<Json> uses;
    private final Set<String> otherNames;
    private final TestGaps gaps;
    private Map<String, String> ownNames = Map.of();
    private CompilationUnitTree tree;
    private Trees trees;

    /** `facts` are the file's {@link TestUses}, which are empty while it is built against the reference itself. */
    TestFile(int index, String text, Json facts, TestGaps gaps) {
        this.index = index;
        this.gaps = gaps;
        draft = new TestDraft(text);
        uses = facts.list("uses", Json.class);
        otherNames = new HashSet<>(facts.list("otherNames", String.class));
    }

    /** `names` holds the program's own names for classes, and for members under "Class.member". */
    void rename(Map<String, String> names) {
        ownNames = names;
        for (Json use : uses) {
            String name = use.text("name"), owner = use.text("className");
            String actual = names.get(use.flag("isClass") ? name : owner + "." + name);
            if (actual == null) continue;
            if (use.flag("isImported") && !use.flag("isClass")) actual = names.getOrDefault(owner, owner) + "." + actual;
            draft.change((int) use.number("end") - name.length(), (int) use.number("end"), actual, -1);
        }
    }

    void read(CompilationUnitTree analysed, JavacTask task) {
        tree = analysed;
        trees = Trees.instance(task);
    }

    /** Keeps the program from changing what the tests mean. True if the text had to change for that. */
    boolean guard(TestedProgram program) {
        Map<Integer, Json> byEnd = new HashMap<>();
        for (Json use : uses) byEnd.merge((int) use.number("end"), use, (first, second) -> first);
        Boolean changed = new TreePathScanner<Boolean, Void>() {
            @Override
            public Boolean reduce(Boolean first, Boolean second) {
                return Boolean.TRUE.equals(first) || Boolean.TRUE.equals(second);
            }

            @Override
            public Boolean visitIdentifier(IdentifierTree name, Void none) {
                String text = name.getName().toString();
                if (!otherNames.contains(text) || text.matches("this|super") || end(name) <= start(name) || byEnd.containsKey(end(name))) return false;
                String owner = program.ownerOf(trees.getElement(getCurrentPath()));
                if (owner == null) return false;
                reject(getCurrentPath(), "a member named " + text + " in " + owner + ", which hides the one that the test means");
                return true;
            }

            @Override
            public Boolean visitMethodInvocation(MethodInvocationTree call, Void none) {
                return reduce(keepPlain(getCurrentPath(), byEnd.get(end(call.getMethodSelect()))), super.visitMethodInvocation(call, none));
            }

            @Override
            public Boolean visitMemberSelect(MemberSelectTree selection, Void none) {
                boolean isArgument = getCurrentPath().getParentPath().getLeaf() instanceof MethodInvocationTree call && call.getArguments().contains(selection);
                return reduce(isArgument && keepPlain(getCurrentPath(), byEnd.get(end(selection))), super.visitMemberSelect(selection, none));
            }
        }.scan(tree, null);
        return Boolean.TRUE.equals(changed);
    }

    private boolean keepPlain(TreePath value, Json use) {
        if (use == null || !use.flag("isPlain") || value.getParentPath().getLeaf() instanceof ExpressionStatementTree) return false;
        TypeMirror type = trees.getTypeMirror(value);
        if (type == null || type.getKind() == TypeKind.VOID || TestUses.isPlain(type)) return false;
        int start = start(value.getLeaf()), end = end(value.getLeaf());
        return draft.change(end, end, ")", -1) && draft.change(start, start, LINK + ".plain(", -1);
    }

    void reject(TreePath place, String message) {
        long line = tree.getLineMap().getLineNumber(Math.max(0, trees.getSourcePositions().getStartPosition(tree, place.getLeaf())));
        if (!draft.isNewlyCut(start(place.getLeaf()))) cut(place, gaps.add(message, null, index, line, null));
    }

    void repair(Complaint error) {
        int start = draft.trace(error.start(), false), end = Math.max(start, draft.trace(error.end(), true));
        if (draft.isNewlyCut(start)) return;
        TreePath place = innermost(error);
        if (error.code().contains("unreported.exception") && declareThrows(place)) return;
        String name = draft.original.substring(start, end).replaceFirst("(?s).*\\.", "");
        if (error.code().contains("cant.resolve") && renameUnforeseen(name, end)) return;
        int earlier = error.code().contains("cant.resolve") ? gaps.thatRemoved(name) : -1;
        cut(place, earlier >= 0 ? earlier : gaps.add(error, start, end, uses));
    }

    /** Tests that were first built against a starter may use names that it lacked. */
    private boolean renameUnforeseen(String name, int end) {
        for (Map.Entry<String, String> own : ownNames.entrySet()) {
            if (("." + own.getKey()).endsWith("." + name)) return draft.change(end - name.length(), end, own.getValue(), -1);
        }
        return false;
    }

    /** A student's method may declare an exception that the reference's does not. */
    private boolean declareThrows(TreePath place) {
        for (Tree node : place) {
            if (node instanceof LambdaExpressionTree || node instanceof ClassTree) return false;
            if (!(node instanceof MethodTree method) || method.getBody() == null) continue;
            int at = start(method.getBody());
            boolean isNew = draft.change(at, at, method.getThrows().isEmpty() ? " throws Throwable " : ", Throwable ", -1);
            return isNew || !method.getThrows().toString().contains("Throwable");
        }
        return false;
    }

    private void cut(TreePath place, int cause) {
        for (TreePath path = place; path.getParentPath() != null; path = path.getParentPath()) {
            Tree node = path.getLeaf(), parent = path.getParentPath().getLeaf();
            List<? extends Tree> block = parent instanceof BlockTree inner ? inner.getStatements() : parent instanceof CaseTree branch ? branch.getStatements() : null;
            boolean isStatement = block != null && block.contains(node);
            // What follows in the block may use a variable that the statement declares.
            Tree last = isStatement ? block.get(block.size() - 1) : node;
            int start = start(node), end = end(last);
            if (end <= start) continue;
            int gap = draft.gapWithin(start, end) >= 0 ? draft.gapWithin(start, end) : cause;
            String text = isStatement ? (leaves(last) ? "" : "if (true) ") + "throw " + LINK + ".gap(" + gap + ");" : standIn(node, parent, gap);
            if (text == null || !draft.change(start, end, text, gap)) continue;
            if (text.isEmpty()) gaps.removed(node, gap);
            return;
        }
        draft.change(0, draft.original.length(), "", cause);
    }

    /** Null where nothing can stand for the node alone. */
    private static String standIn(Tree node, Tree parent, int gap) {
        boolean isBody = (parent instanceof LambdaExpressionTree lambda && lambda.getBody() == node) ||
            (parent instanceof MethodTree method && method.getBody() == node);
        if (isBody) return "{throw " + LINK + ".gap(" + gap + ");}";
        if (parent instanceof MethodTree method && method.getThrows().contains(node)) return "Throwable";
        // A plain field goes altogether, and with it only the tests that use it. JUnit itself reads an annotated one.
        if (parent instanceof VariableTree field && field.getInitializer() == node && !field.getModifiers().getAnnotations().isEmpty()) {
            return LINK + ".gapValue(" + gap + ")";
        }
        // A stand-in for the student's class that lost an override would watch nothing, so the class goes.
        if (node instanceof MethodTree method && method.getModifiers().toString().contains("@Override")) return null;
        boolean isMember = parent instanceof ClassTree type && !type.getSimpleName().isEmpty() && type.getMembers().contains(node);
        return isMember || parent instanceof CompilationUnitTree ? "" : null;
    }

    private static boolean leaves(Tree statement) {
        return statement instanceof ReturnTree || statement instanceof ThrowTree || statement instanceof YieldTree;
    }

    private TreePath innermost(Complaint error) {
        TreePath[] found = { new TreePath(tree) };
        SourcePositions positions = trees.getSourcePositions();
        new TreeScanner<Void, TreePath>() {
            @Override
            public Void scan(Tree node, TreePath parent) {
                if (node == null || positions.getStartPosition(tree, node) > error.start()) return null;
                if (positions.getEndPosition(tree, node) < Math.max(error.end(), error.start() + 1)) return null;
                found[0] = new TreePath(parent, node);
                return node.accept(this, found[0]);
            }
        }.visitCompilationUnit(tree, found[0]);
        return found[0];
    }

    private int start(Tree node) {
        return draft.trace(trees.getSourcePositions().getStartPosition(tree, node), false);
    }

    private int end(Tree node) {
        return draft.trace(trees.getSourcePositions().getEndPosition(tree, node), true);
    }
}
