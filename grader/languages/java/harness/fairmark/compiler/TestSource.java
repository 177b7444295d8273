package fairmark.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moves a test file into the program's package, counts its steps, and puts its timeouts on the virtual clock. */
final class TestSource extends TreeScanner<Void, Void> {

    static final String LINK = "fairmark.guest.tests.Link", TIMEOUTS = "fairmark.guest.tests.Timeouts";
    private static final Pattern QUALIFIED = Pattern.compile("((?:[\\p{Ll}_][^.]*\\.)+)([^.]+)(.*)");
    private static final Pattern FRAMEWORK = Pattern.compile("(junit|org\\.(junit|hamcrest|assertj|opentest4j))\\..*");
    private static final Pattern FACTORY = Pattern.compile("\"(?:[\\w.]+\\.)?(\\w+)((?:\\$\\w+)*#.*)");

    private final Unit unit;
    private final Edits edits;
    private final Set<String> packages;
    private final Set<String> classes;
    private final boolean mayReflect;

    private TestSource(Unit unit, Set<String> packages, Set<String> classes, boolean mayReflect) {
        this.unit = unit;
        this.packages = packages;
        this.classes = classes;
        this.mayReflect = mayReflect;
        edits = new Edits(unit);
    }

    /** `packages` and `classes` are those that the reference and the tests declare. */
    static String rewrite(Unit unit, Set<String> packages, Set<String> classes, boolean mayReflect) {
        TestSource source = new TestSource(unit, packages, classes, mayReflect);
        String header = "package " + Plan.PACKAGE + ";";
        if (unit.tree.getPackage() == null) source.edits.insert(0, header);
        else source.edits.replace(unit.tree.getPackage(), header);
        unit.tree.getImports().forEach(source::moveImport);
        new Instrumenter(unit, source.edits, Map.of()).scan(unit.tree.getTypeDecls(), null);
        source.scan(unit.tree.getTypeDecls(), null);
        return source.edits.apply();
    }

    private void moveImport(ImportTree line) {
        if (Unit.moduleOf(line) != null) return;
        String imported = line.getQualifiedIdentifier().toString();
        Matcher parts = QUALIFIED.matcher(imported);
        if (!parts.matches() || FRAMEWORK.matcher(imported).matches()) return;
        String home = parts.group(1).substring(0, parts.group(1).length() - 1);
        if (Library.hasPackage(home) || !(packages.contains(home) || classes.contains(parts.group(2)))) return;
        if (parts.group(3).isEmpty()) edits.replace(line, "");
        else edits.replace(line.getQualifiedIdentifier(), Plan.PACKAGE + "." + parts.group(2) + parts.group(3));
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree selection, Void none) {
        if (classes.contains(selection.getIdentifier().toString()) && packages.contains(selection.getExpression().toString())) {
            edits.replace(selection.getExpression(), Plan.PACKAGE);
        }
        return super.visitMemberSelect(selection, none);
    }

    @Override
    public Void visitAnnotation(AnnotationTree annotation, Void none) {
        if (annotation.getAnnotationType().toString().matches("(org\\.junit\\.jupiter\\.api\\.)?Timeout") && !classes.contains("Timeout")) {
            edits.insert(unit.start(annotation), "@org.junit.jupiter.api.extension.ExtendWith(" + TIMEOUTS + ".class) ");
        }
        return super.visitAnnotation(annotation, none);
    }

    /** As in @MethodSource("shop.Samples#prices"). */
    @Override
    public Void visitLiteral(LiteralTree literal, Void none) {
        if (!(literal.getValue() instanceof String text) || !text.contains("#")) return null;
        Matcher factory = FACTORY.matcher(literal.toString());
        boolean isInSource = unit.code().text.substring(0, unit.start(literal)).matches("(?s).*(Source|If)\\s*\\([^()]*");
        if (factory.matches() && classes.contains(factory.group(1)) && isInSource) {
            edits.replace(literal, "\"" + Plan.PACKAGE + "." + factory.group(1) + factory.group(2));
        }
        return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void none) {
        String called = call.getMethodSelect() instanceof MemberSelectTree selection
            ? (selection.getExpression() instanceof MethodInvocationTree ? "()" : selection.getExpression()) + "." + selection.getIdentifier()
            : call.getMethodSelect().toString();
        if (called.matches("(.*Assertions\\.)?assertTimeout(Preemptively)?") && !unit.text.matches("(?s).*void\\s+assertTimeout.*")) {
            edits.replace(call.getMethodSelect(), TIMEOUTS + ".assertTimeout");
        } else if (mayReflect && called.matches("(java\\.lang\\.)?Class\\.forName") && !call.getArguments().isEmpty()) {
            wrap(call.getArguments().get(0), "className");
        } else if (mayReflect && called.matches(".*\\.getDeclared(Fields|Methods|Constructors)")) {
            wrap(call, "written");
        }
        return super.visitMethodInvocation(call, none);
    }

    private void wrap(Tree value, String method) {
        edits.insert(unit.start(value), LINK + "." + method + "(");
        edits.replace(unit.end(value) - 1, unit.end(value), unit.text.charAt(unit.end(value) - 1) + ")");
    }
}
