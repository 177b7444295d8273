package fairmark.compiler;

import com.sun.source.tree.ClassTree;
import fairmark.compiler.Javac.Complaint;
import fairmark.wire.Json;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** What the grader is told of a build. */
final class Report {

    private static final int MAX_ERRORS_IN_A_FILE = 10;

    private Report() {}

    static Json of(List<Unit> units, Build build) {
        List<Json> outline = new ArrayList<>();
        for (Unit unit : build.plan.needed) addClasses(unit, build.plan, outline);
        for (Unit unit : units) {
            boolean mayBeMisnamed = build.plan.lacksRoot && unit.syntaxErrors.isEmpty();
            if (!build.plan.needed.contains(unit) && (unit.isProvided || mayBeMisnamed)) {
                addClasses(unit, build.plan, outline);
            }
        }

        List<Json> files = new ArrayList<>();
        for (Unit unit : build.plan.needed) {
            Findings findings = build.findings.get(unit);
            Unit blocker = build.blockers.get(unit);
            List<Complaint> errors = build.errors.getOrDefault(unit, List.of());
            files.add(
                Json.of("file", unit.index)
                    .with(
                        "errors",
                        errors
                            .stream()
                            .distinct()
                            .limit(MAX_ERRORS_IN_A_FILE)
                            .map(error -> describe(unit, error))
                            .toList()
                    )
                    .with("uses", findings == null ? List.of() : findings.uses)
                    .with("libraryUses", findings == null ? List.of() : findings.libraryUses.values())
                    .with("routines", findings == null ? List.of() : findings.routines)
                    .with("skipsMain", unit.skipsMain)
                    .withAny("misplacedClass", misplacedClass(unit))
                    .withAny("refusal", findings == null || blocker != null ? null : findings.refusal)
                    .withAny("blockedBy", blocker == null ? null : blocker.index)
            );
        }
        return Json.of("kind", "built")
            .with("outline", outline)
            .with("files", files)
            .with("classes", build.classes)
            .with("usesSwing", build.usesSwing);
    }

    private static void addClasses(Unit unit, Plan plan, List<Json> outline) {
        for (ClassTree type : unit.classes.values()) Outliner.outline(unit, type, plan, outline);
    }

    private static Json describe(Unit unit, Complaint error) {
        return Json.of("kind", error.isUnsupported() ? "unsupported" : "compile").with("message", error.message()).with("location", unit.at(error.line()));
    }

    /** A public class in a file of another name, which javac itself would refuse. */
    private static String misplacedClass(Unit unit) {
        return unit.classes
            .entrySet()
            .stream()
            .filter(
                each ->
                    each.getValue().getModifiers().getFlags().contains(Modifier.PUBLIC) &&
                    !each.getKey().equals(unit.stem())
            )
            .map(each -> each.getKey())
            .findFirst()
            .orElse(null);
    }
}
