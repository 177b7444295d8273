package fairmark.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Puts the step counter into a file's loops, methods and catch blocks, and our locks into what is synchronized. */
final class Instrumenter extends TreeScanner<Void, Void> {

    static final String STEPS = "fairmark.guest.Steps";
    private static final String STEP = STEPS + ".step();";
    static final String LOCKS = "fairmark.guest.Locks";

    private final Unit unit;
    private final Edits edits;
    private final Map<String, String> renamed;
    private String className = "";

    /** `renamed` holds the student's own names for the classes and methods that a provided file calls. */
    Instrumenter(Unit unit, Edits edits, Map<String, String> renamed) {
        this.unit = unit;
        this.edits = edits;
        this.renamed = renamed;
    }

    @Override
    public Void visitMethod(MethodTree method, Void none) {
        BlockTree body = method.getBody();
        if (unit.skipsMain && Unit.isMain(method)) {
            edits.replace(method, "");
            return null;
        }
        if (body != null) {
            List<? extends StatementTree> statements = body.getStatements();
            boolean delegates = !statements.isEmpty() && callsConstructor(statements.get(0));
            edits.insert(delegates ? unit.end(statements.get(0)) : unit.start(body) + 1, STEP);
            Set<Modifier> flags = method.getModifiers().getFlags();
            if (flags.contains(Modifier.SYNCHRONIZED)) {
                String monitor = flags.contains(Modifier.STATIC) ? (className.isEmpty() ? "Object" : className) + ".class" : "this";
                edits.insert(unit.start(body) + 1, LOCKS + ".enter(" + monitor + ");");
                return holding(body, () -> super.visitMethod(method, none));
            }
        }
        return super.visitMethod(method, none);
    }

    @Override
    public Void visitClass(ClassTree type, Void none) {
        String outer = className;
        className = type.getSimpleName().toString();
        super.visitClass(type, none);
        className = outer;
        return null;
    }

    @Override
    public Void visitSynchronized(SynchronizedTree block, Void none) {
        edits.insert(unit.start(block.getExpression()), "(" + LOCKS + ".enter");
        edits.insert(unit.end(block.getExpression()), ")");
        return holding(block.getBlock(), () -> super.visitSynchronized(block, none));
    }

    /** Edits at one place keep the order in which they were made, so those inside the block come between. */
    private Void holding(BlockTree block, Runnable scanInside) {
        edits.insert(unit.start(block) + 1, "try {");
        scanInside.run();
        edits.insert(unit.end(block) - 1, "} finally {" + LOCKS + ".leave();}");
        return null;
    }

    @Override
    public Void visitCatch(CatchTree clause, Void none) {
        String name = clause.getParameter().getName().toString();
        if (name.isEmpty()) {
            int underscore = unit.code().text.lastIndexOf('_', unit.start(clause.getBlock()));
            name = "unnamed$" + underscore;
            edits.replace(underscore, underscore + 1, name);
        }
        edits.insert(unit.start(clause.getBlock()) + 1, STEPS + ".caught(" + name + ");");
        return super.visitCatch(clause, none);
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree loop, Void none) {
        prefix(loop.getStatement(), STEP);
        return super.visitWhileLoop(loop, none);
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree loop, Void none) {
        prefix(loop.getStatement(), STEP);
        return super.visitDoWhileLoop(loop, none);
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void none) {
        prefix(loop.getStatement(), STEP);
        return super.visitEnhancedForLoop(loop, none);
    }

    @Override
    public Void visitForLoop(ForLoopTree loop, Void none) {
        if (!isDelay(loop)) prefix(loop.getStatement(), STEP);
        else edits.replace(loop.getStatement(), "{" + STEPS + ".idle(); break;}");
        return super.visitForLoop(loop, none);
    }

    /** This generator cannot be extended, so it is given a seed. */
    @Override
    public Void visitNewClass(NewClassTree creation, Void none) {
        if (creation.toString().matches("new (java\\.util\\.)?SplittableRandom\\(\\)")) {
            edits.insert(unit.end(creation) - 1, "new java.util.Random().nextLong()");
        }
        return super.visitNewClass(creation, none);
    }

    @Override
    public Void visitIdentifier(IdentifierTree name, Void none) {
        String actual = renamed.get(name.getName().toString());
        if (actual != null && Character.isUpperCase(name.getName().charAt(0))) edits.replace(name, actual);
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree selection, Void none) {
        String actual = renamed.get(selection.getIdentifier().toString());
        int end = unit.end(selection);
        if (actual != null) edits.replace(end - selection.getIdentifier().length(), end, actual);
        return super.visitMemberSelect(selection, none);
    }

    private void prefix(StatementTree body, String statement) {
        edits.insert(unit.start(body), "{" + statement);
        edits.insert(unit.end(body), "}");
    }

    /** Counts its own variable up to a fixed bound, and does nothing else. */
    private static boolean isDelay(ForLoopTree loop) {
        if (loop.getInitializer().size() != 1 || !(loop.getInitializer().get(0) instanceof VariableTree counter)) {
            return false;
        }
        String name = counter.getName().toString().replace("$", "\\$");
        boolean counts =
            String.valueOf(loop.getCondition()).matches(name + " <=? [\\w. *]+") &&
            loop.getUpdate().toString().matches("(" + name + "\\+\\+|\\+\\+" + name + ");?");
        return counts && isIdle(loop.getStatement());
    }

    private static boolean isIdle(StatementTree body) {
        return (
            body instanceof EmptyStatementTree ||
            (body instanceof ForLoopTree inner && isDelay(inner)) ||
            (body instanceof BlockTree block && block.getStatements().stream().allMatch(Instrumenter::isIdle))
        );
    }

    private static boolean callsConstructor(StatementTree statement) {
        return (
            statement instanceof ExpressionStatementTree line &&
            line.getExpression() instanceof MethodInvocationTree call &&
            call.getMethodSelect().toString().matches("this|(.*\\.)?super")
        );
    }
}
