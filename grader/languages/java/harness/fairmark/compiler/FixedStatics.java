package fairmark.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/**
 * Finds the classes whose static fields are tables of constants that the code only reads, such as dice or colours.
 * One session leaves nothing in those for the next. Whatever is not plainly such a table counts as state.
 * Without this, a class whose submissions keep such tables takes about 15% more processor time.
 */
final class FixedStatics extends TreePathScanner<Void, Void> {

    private static final String COLOUR = "java.awt.Color";

    private final Trees trees;
    private final Set<TypeElement> declared = new HashSet<>();
    private final Set<Element> withState = new HashSet<>();

    private FixedStatics(JavacTask task) {
        trees = Trees.instance(task);
    }

    /** Their binary names. The files must be the whole program, analysed and without errors. */
    static Set<String> classesIn(Iterable<? extends CompilationUnitTree> files, JavacTask task) {
        FixedStatics scanner = new FixedStatics(task);
        for (CompilationUnitTree file : files) scanner.scan(file, null);
        Set<String> names = new HashSet<>();
        for (TypeElement type : scanner.declared) {
            if (!scanner.withState.contains(type)) names.add(task.getElements().getBinaryName(type).toString());
        }
        return names;
    }

    @Override
    public Void visitClass(ClassTree type, Void none) {
        if (trees.getElement(getCurrentPath()) instanceof TypeElement element) {
            declared.add(element);
            for (Tree member : type.getMembers()) {
                if (!startsFixed(new TreePath(getCurrentPath(), member))) withState.add(element);
            }
        }
        return super.visitClass(type, none);
    }

    @Override
    public Void visitIdentifier(IdentifierTree name, Void none) {
        inspectUse();
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree selection, Void none) {
        inspectUse();
        return super.visitMemberSelect(selection, none);
    }

    private boolean startsFixed(TreePath member) {
        if (member.getLeaf() instanceof BlockTree block) return !block.isStatic();
        if (!(member.getLeaf() instanceof VariableTree field)) return true;
        Element element = trees.getElement(member);
        if (!isStaticField(element) || isConstant(element) || field.getInitializer() == null) return true;
        return isFixed(member, field.getInitializer(), element.asType());
    }

    /** An array is fixed only where it is held as one, so that every use of it can be seen by its type. */
    private boolean isFixed(TreePath parent, ExpressionTree value, TypeMirror heldAs) {
        TreePath path = new TreePath(parent, value);
        if (value instanceof LiteralTree) return true;
        if (value instanceof NewArrayTree array) {
            return heldAs instanceof ArrayType type &&
                array.getInitializers() != null &&
                areFixed(path, array.getInitializers(), type.getComponentType());
        }
        Element used = trees.getElement(path);
        if (used == null) return false;
        String owner = String.valueOf(used.getEnclosingElement());
        if (value instanceof NewClassTree creation) {
            return owner.equals(COLOUR) && areFixed(path, creation.getArguments(), null);
        }
        if (value instanceof MethodInvocationTree call) {
            return isListOf(path, call) && areFixed(path, call.getArguments(), null);
        }
        return isNamedPlainly(value) && (isConstant(used) || (owner.equals(COLOUR) && isStaticField(used)));
    }

    private boolean areFixed(TreePath parent, List<? extends ExpressionTree> values, TypeMirror heldAs) {
        return values.stream().allMatch(value -> isFixed(parent, value, heldAs));
    }

    private boolean isListOf(TreePath path, MethodInvocationTree call) {
        Element method = trees.getElement(path);
        return isNamedPlainly(call.getMethodSelect()) &&
            method.getSimpleName().contentEquals("of") &&
            method.getEnclosingElement().toString().equals("java.util.List");
    }

    /** Not reached through a call, as in `next().SIZE`. */
    private static boolean isNamedPlainly(ExpressionTree name) {
        return name instanceof IdentifierTree ||
            (name instanceof MemberSelectTree selection && isNamedPlainly(selection.getExpression()));
    }

    private void inspectUse() {
        Element used = trees.getElement(getCurrentPath());
        if (isStaticField(used) && !onlyReads(getCurrentPath())) withState.add(used.getEnclosingElement());
    }

    /** Follows an array through its indexes to a value that is no array. An array that goes elsewhere may be changed. */
    private boolean onlyReads(TreePath path) {
        Tree value = path.getLeaf();
        Tree user = path.getParentPath().getLeaf();
        if (user instanceof ParenthesizedTree) return onlyReads(path.getParentPath());
        if (trees.getTypeMirror(path) instanceof ArrayType array) {
            boolean isFlat = array.getComponentType().getKind() != TypeKind.ARRAY;
            if (user instanceof ArrayAccessTree) return onlyReads(path.getParentPath());
            if (user instanceof EnhancedForLoopTree) return isFlat;
            return user instanceof MemberSelectTree member &&
                (member.getIdentifier().contentEquals("length") ||
                    (isFlat && member.getIdentifier().contentEquals("clone")));
        }
        if (user instanceof AssignmentTree assignment) return assignment.getVariable() != value;
        if (user instanceof CompoundAssignmentTree assignment) return assignment.getVariable() != value;
        return !user.getKind().name().endsWith("CREMENT");
    }

    private static boolean isStaticField(Element element) {
        return element instanceof VariableElement && element.getModifiers().contains(Modifier.STATIC);
    }

    private static boolean isConstant(Element element) {
        return element instanceof VariableElement variable && variable.getConstantValue() != null;
    }
}
