package fairmark.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import fairmark.wire.Json;
import java.util.*;
import java.util.stream.Collectors;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/** Where a test file uses the reference. With another program, that says what is missing and what is misnamed. */
final class TestUses extends TreePathScanner<Void, Void> {

    private final List<Json> uses = new ArrayList<>();
    /** The names that mean something of the tests' own or of a library's. */
    private final Set<String> otherNames = new TreeSet<>();
    private final CompilationUnitTree file;
    private final String text;
    private final TestedProgram program;
    private final JavacTask task;
    private final Trees trees;

    private TestUses(CompilationUnitTree file, String text, TestedProgram program, JavacTask task) {
        this.file = file;
        this.text = text;
        this.program = program;
        this.task = task;
        trees = Trees.instance(task);
    }

    static Json of(CompilationUnitTree file, String text, TestedProgram program, JavacTask task) {
        TestUses scanner = new TestUses(file, text, program, task);
        scanner.scan(file, null);
        return Json.of("file", Javac.indexOf(file.getSourceFile())).with("uses", scanner.uses).with("otherNames", List.copyOf(scanner.otherNames));
    }

    /** A number, a text or the like, which no class of a student's can stand for. */
    static boolean isPlain(TypeMirror type) {
        return type != null && (type.getKind().isPrimitive() || type.getKind() == TypeKind.ARRAY ||
            type.toString().matches("java\\.lang\\.(String|Integer|Long|Short|Byte|Double|Float|Boolean|Character)"));
    }

    @Override
    public Void visitIdentifier(IdentifierTree name, Void none) {
        Element element = trees.getElement(getCurrentPath());
        if (element == null || element.asType().getKind() == TypeKind.ERROR) return null;
        // A test's subclass may call an inherited method that a student overrides.
        boolean mayBeOverridden = element instanceof ExecutableElement && !element.getModifiers().contains(Modifier.STATIC) &&
            element.getEnclosingElement().toString().startsWith("java.");
        if (!note(name.getName(), end(name), element) && !mayBeOverridden) otherNames.add(name.getName().toString());
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree selection, Void none) {
        super.visitMemberSelect(selection, none);
        note(selection.getIdentifier(), end(selection), trees.getElement(getCurrentPath()));
        return null;
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree reference, Void none) {
        super.visitMemberReference(reference, none);
        note(reference.getName(), end(reference), trees.getElement(getCurrentPath()));
        return null;
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void none) {
        super.visitNewClass(creation, none);
        note("<init>", end(creation), trees.getElement(getCurrentPath()));
        return null;
    }

    /** Evaluated after its arguments, so it is listed after them. */
    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void none) {
        scan(call.getMethodSelect(), none);
        int last = uses.size() - 1;
        scan(call.getTypeArguments(), none);
        scan(call.getArguments(), none);
        if (last >= 0 && uses.get(last).number("end") == end(call.getMethodSelect())) {
            uses.add(uses.remove(last).with("isPlain", isPlain(trees.getTypeMirror(getCurrentPath()))));
        }
        return null;
    }

    /** One that overrides the reference's must follow a student's misnaming too. */
    @Override
    public Void visitMethod(MethodTree method, Void none) {
        if (method.getReturnType() != null && trees.getElement(getCurrentPath()) instanceof ExecutableElement own) {
            int end = text.indexOf(method.getName().toString(), end(method.getReturnType())) + method.getName().length();
            for (TypeMirror parent : task.getTypes().directSupertypes(own.getEnclosingElement().asType())) {
                if (!(task.getTypes().asElement(parent) instanceof TypeElement type) || program.ownerOf(type) == null) continue;
                task.getElements().getAllMembers(type).stream()
                    .filter(member -> member.getSimpleName().equals(method.getName()))
                    .findFirst()
                    .ifPresent(member -> note(method.getName(), end, member));
            }
        }
        return super.visitMethod(method, none);
    }

    private boolean note(CharSequence written, int end, Element element) {
        String owner = program.ownerOf(element);
        if (owner == null || element.asType().getKind() == TypeKind.ERROR) return false;
        String name = written.toString();
        if (end <= 0 || name.matches("this|super|class")) return true;
        Tree statement = null, member = getCurrentPath().getLeaf();
        for (TreePath path = getCurrentPath(); path.getParentPath() != null; path = path.getParentPath()) {
            if (statement == null && path.getLeaf() instanceof StatementTree) statement = path.getLeaf();
            member = path.getLeaf();
            if (path.getParentPath().getLeaf() instanceof ClassTree) break;
        }
        uses.add(
            Json.of("end", end)
                .with("name", name)
                .with("className", owner)
                .with("what", describe(element))
                .with("isClass", element instanceof TypeElement)
                .with("isPlain", element instanceof VariableElement && isPlain(element.asType()))
                .with("isImported", getCurrentPath().getLeaf() instanceof IdentifierTree && element.getModifiers().contains(Modifier.STATIC))
                .with("line", lineOf(statement == null ? member : statement))
                .with("memberLine", lineOf(member))
                .with("memberEndLine", file.getLineMap().getLineNumber(Math.max(end, end(member))))
        );
        return true;
    }

    private String describe(Element element) {
        if (element instanceof TypeElement) return "class named " + element.getSimpleName();
        String home = " in " + element.getEnclosingElement().getSimpleName();
        String scope = element.getModifiers().contains(Modifier.STATIC) ? "static " : "";
        if (element.getKind() == ElementKind.ENUM_CONSTANT) return "constant " + element + home;
        if (!(element instanceof ExecutableElement method)) return scope + "field " + element + home;
        String parameters = method.getParameters().stream().map(each -> each.asType().toString()).collect(Collectors.joining(", ", "(", ")"));
        return element.getKind() == ElementKind.CONSTRUCTOR
            ? "constructor " + element.getEnclosingElement().getSimpleName() + parameters
            : scope + "method " + element.getSimpleName() + parameters + home;
    }

    private long lineOf(Tree node) {
        return file.getLineMap().getLineNumber(Math.max(0, trees.getSourcePositions().getStartPosition(file, node)));
    }

    private int end(Tree node) {
        return (int) trees.getSourcePositions().getEndPosition(file, node);
    }
}
