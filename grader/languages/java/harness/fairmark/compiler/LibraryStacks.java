package fairmark.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Finds a java.util.Stack that items are put on, and a Deque whose items come and go at one end only. The finding
 * can cost every point, so a queue, or a collection that is only declared, is none.
 */
final class LibraryStacks extends TreePathScanner<Void, Findings> {

    private enum Move {
        ADD_FIRST,
        ADD_LAST,
        REMOVE_FIRST,
        REMOVE_LAST,
    }

    /** The calls on one collection, through whichever variables it was passed to. */
    private static final class Usage {

        final Set<Move> moves = EnumSet.noneOf(Move.class);
        boolean isStack;
        String dequeName;
        TreePath firstAdd;
        Findings file;
    }

    private record Call(Object receiver, TypeMirror type, Move move, TreePath place, Findings file) {}

    private final JavacTask task;
    private final Trees trees;
    private final List<Call> calls = new ArrayList<>();
    private final Map<Object, Object> sameAs = new HashMap<>();
    private final Set<Object> givenStack = new HashSet<>();

    LibraryStacks(JavacTask task) {
        this.task = task;
        trees = Trees.instance(task);
    }

    @Override
    public Void visitVariable(VariableTree variable, Findings file) {
        if (variable.getInitializer() != null) flow(variable.getInitializer(), trees.getElement(getCurrentPath()));
        return super.visitVariable(variable, file);
    }

    @Override
    public Void visitAssignment(AssignmentTree assignment, Findings file) {
        flow(assignment.getExpression(), trees.getElement(child(assignment.getVariable())));
        return super.visitAssignment(assignment, file);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Findings file) {
        if (trees.getElement(getCurrentPath()) instanceof ExecutableElement method) {
            if (method.getEnclosingElement().toString().startsWith("java.util.")) record(call, method, file);
            else if (method.getEnclosingElement().toString().startsWith(Plan.PACKAGE)) passArguments(call, method);
        }
        return super.visitMethodInvocation(call, file);
    }

    /** Adds a use to the findings of the file that first puts an item on each stack. */
    void report() {
        Map<Object, Usage> usages = new LinkedHashMap<>();
        for (Call call : calls) {
            Usage usage = usages.computeIfAbsent(representative(call.receiver), key -> new Usage());
            usage.moves.add(call.move);
            usage.isStack |= is(call.type, "java.util.Stack") || givenStack.contains(call.receiver);
            if (is(call.type, "java.util.Deque")) usage.dequeName = task.getTypes().erasure(call.type).toString();
            if (usage.firstAdd != null || call.move.compareTo(Move.ADD_LAST) > 0) continue;
            usage.firstAdd = call.place;
            usage.file = call.file;
        }
        for (Usage usage : usages.values()) {
            boolean usesOneEnd =
                usage.moves.equals(Set.of(Move.ADD_FIRST, Move.REMOVE_FIRST)) ||
                usage.moves.equals(Set.of(Move.ADD_LAST, Move.REMOVE_LAST));
            String what = usage.isStack ? "java.util.Stack" : usesOneEnd ? usage.dequeName : null;
            if (what == null || usage.firstAdd == null) continue;
            usage.file.record(
                "library-stack",
                what.startsWith(Plan.PACKAGE) ? "java.util.Deque" : what,
                usage.firstAdd
            );
        }
    }

    private void record(MethodInvocationTree call, ExecutableElement method, Findings file) {
        Move move = moveOf(method.getSimpleName().toString(), call.getArguments().size());
        if (move == null) return;
        TreePath receiver = getCurrentPath();
        if (
            call.getMethodSelect() instanceof MemberSelectTree selection &&
            !selection.getExpression().toString().matches("this|super")
        ) {
            receiver = child(selection.getExpression());
        } else {
            while (!(receiver.getLeaf() instanceof ClassTree)) receiver = receiver.getParentPath();
        }
        Element element = trees.getElement(receiver);
        TypeMirror type = trees.getTypeMirror(receiver);
        calls.add(
            new Call(element == null ? receiver.getLeaf().toString() : element, type, move, getCurrentPath(), file)
        );
    }

    private static Move moveOf(String method, int arguments) {
        return switch (method + "/" + arguments) {
            case "push/1", "addFirst/1", "offerFirst/1" -> Move.ADD_FIRST;
            case "add/1", "addLast/1", "offer/1", "offerLast/1", "addElement/1", "addAll/1" -> Move.ADD_LAST;
            case "pop/0", "removeFirst/0", "pollFirst/0", "poll/0", "remove/0" -> Move.REMOVE_FIRST;
            case "removeLast/0", "pollLast/0" -> Move.REMOVE_LAST;
            default -> null;
        };
    }

    private void passArguments(MethodInvocationTree call, ExecutableElement method) {
        for (int index = 0; index < Math.min(call.getArguments().size(), method.getParameters().size()); index++) {
            flow(call.getArguments().get(index), method.getParameters().get(index));
        }
    }

    private void flow(ExpressionTree value, Element variable) {
        TypeMirror type = trees.getTypeMirror(child(value));
        if (variable == null || !is(type, "java.util.Collection")) return;
        if (value instanceof NewClassTree && is(type, "java.util.Stack")) givenStack.add(variable);
        if (
            trees.getElement(child(value)) instanceof VariableElement source &&
            representative(source) != representative(variable)
        ) {
            sameAs.put(representative(source), representative(variable));
        }
    }

    private Object representative(Object variable) {
        return sameAs.containsKey(variable) ? representative(sameAs.get(variable)) : variable;
    }

    private boolean is(TypeMirror type, String className) {
        if (type == null || type.getKind() != TypeKind.DECLARED) return false;
        TypeMirror wanted = task
            .getElements()
            .getTypeElement(task.getElements().getModuleElement("java.base"), className)
            .asType();
        return task.getTypes().isSubtype(task.getTypes().erasure(type), task.getTypes().erasure(wanted));
    }

    private TreePath child(Tree node) {
        return new TreePath(getCurrentPath(), node);
    }
}
