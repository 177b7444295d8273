package fairmark.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import fairmark.wire.Json;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import javax.lang.model.element.*;

/** What a student's test may not call: all that their other code may not, and whatever would reflect on its behalf. */
final class TestRules extends TreePathScanner<Void, Void> {

    private static final Pattern OURS = Pattern.compile("fairmark\\.guest\\.tests\\.(Link#(gap|gapValue|plain)|Timeouts#assertTimeout)");
    private static final Pattern OFFERED = Pattern.compile(String.join("|",
        "org\\.junit\\.((function|rules|jupiter\\.api(\\.(function|io|condition))?|jupiter\\.params(\\.(provider|aggregator))?)\\.)?[A-Z].*",
        "org\\.junit\\.(runner\\.RunWith|runners\\.(MethodSorters|Parameterized\\.\\w+)|jupiter\\.api\\.extension\\.ExtendWith)#.*",
        "junit\\.framework\\.(TestCase|Assert)#.*",
        "org\\.hamcrest\\.(?!beans|xml|internal).*",
        "org\\.assertj\\.core\\.(api\\.[A-Z]|data\\.|groups\\.Tuple).*",
        "org\\.opentest4j\\..*"
    ));
    private static final Pattern REFLECTS = Pattern.compile(
        "(?i).*#.*(property|properties|fields|fieldByField|recursive|XPath|contentOf|linesOf|filter$).*|.*#(flatE|e)xtracting\\w*\\(.*String.*|.*#filteredOn\\w*\\(java.lang.String.*"
    );
    private static final Pattern OUTSIDE_METHOD = Pattern.compile("(?!" + Plan.PACKAGE + "\\.)\\s*\\w+(\\.[\\w$]+)+#.*");
    private static final String NOT_OFFERED = " is not offered to tests that are graded, since it can reach into other code";

    /** Why the whole file is not run, or null. */
    Json refusal;
    private final JavacTask task;
    private final Trees trees;
    private final BiConsumer<TreePath, String> reject;

    TestRules(JavacTask task, BiConsumer<TreePath, String> reject) {
        this.task = task;
        this.reject = reject;
        trees = Trees.instance(task);
    }

    @Override
    public Void visitImport(ImportTree line, Void none) {
        return null;
    }

    @Override
    public Void scan(Tree node, Void none) {
        boolean names = node instanceof IdentifierTree || node instanceof MemberSelectTree || node instanceof MemberReferenceTree;
        if (names || node instanceof NewClassTree) inspect(new TreePath(getCurrentPath(), node));
        return super.scan(node, none);
    }

    /** JUnit calls any static method that an annotation names. The values are read once constants have been joined. */
    @Override
    public Void visitAnnotation(AnnotationTree annotation, Void none) {
        Element annotated = trees.getElement(getCurrentPath().getParentPath().getParentPath());
        if (annotated != null) {
            for (AnnotationMirror mirror : annotated.getAnnotationMirrors()) {
                if (!mirror.getAnnotationType().toString().matches(".*(MethodSources?|FieldSources?|abledIf)")) continue;
                for (String piece : mirror.toString().split("\"")) {
                    if (OUTSIDE_METHOD.matcher(piece).matches()) reject.accept(getCurrentPath(), piece + NOT_OFFERED);
                }
            }
        }
        return super.visitAnnotation(annotation, none);
    }

    private void inspect(TreePath path) {
        Element member = trees.getElement(path);
        if (!(member instanceof ExecutableElement || member instanceof VariableElement)) return;
        if (!(member.getEnclosingElement() instanceof TypeElement owner)) return;
        String ownerName = owner.getQualifiedName().toString();
        String name = ownerName + "#" + member.getSimpleName();
        if (ownerName.startsWith(Plan.PACKAGE + ".") || !ownerName.contains(".") || name.endsWith("#class") || OURS.matcher(name).matches()) return;

        String what = name.replace("#<init>", "").replace('#', '.');
        String danger = Forbidden.dangerOf(owner, member, task);
        if (danger != null && refusal == null) {
            CompilationUnitTree file = path.getCompilationUnit();
            long line = file.getLineMap().getLineNumber(Math.max(0, trees.getSourcePositions().getStartPosition(file, path.getLeaf())));
            Json location = Json.of("file", Javac.indexOf(file.getSourceFile())).with("line", line);
            refusal = Json.of("danger", danger).with("what", what).with("location", location);
        }
        boolean isLibrary = task.getElements().getModuleOf(owner).isUnnamed() && !ownerName.startsWith("fairmark.");
        String signature = ownerName + "#" + member.toString().replaceFirst("^<.*?>", "").replaceAll("<.*>", "");
        if (isLibrary && (!OFFERED.matcher(name).matches() || REFLECTS.matcher(signature).matches())) {
            reject.accept(path, owner.getSimpleName() + what.substring(ownerName.length()) + NOT_OFFERED);
        }
    }
}
