package fairmark.compiler;

import com.sun.source.tree.CompilationUnitTree;
import fairmark.classfile.ClassFile;
import fairmark.classfile.Relinker;
import fairmark.compiler.Javac.Complaint;
import fairmark.wire.Json;
import java.io.IOException;
import java.util.*;

/** Compiles as much of a plan as it can. javac writes nothing while any file is wrong, so those are left out. */
final class Build {

    final Plan plan;
    final Map<Unit, List<Complaint>> errors = new LinkedHashMap<>();
    /** For each file that cannot run, the broken file that is the cause, which may be itself. */
    final Map<Unit, Unit> blockers = new LinkedHashMap<>();
    final Map<Unit, Findings> findings = new LinkedHashMap<>();
    final List<Json> classes = new ArrayList<>();
    boolean usesSwing;
    private final Map<String, String> aliases;

    Build(Plan plan, Map<String, String> aliases) throws IOException {
        this.plan = plan;
        this.aliases = new HashMap<>(aliases);
        plan.misnamed.forEach((expected, actual) -> this.aliases.put(expected, actual.name()));
        for (Unit unit : plan.needed) {
            if (!unit.syntaxErrors.isEmpty()) errors.put(unit, Causes.ofSyntax(unit, unit.syntaxErrors));
        }
        do {
            errors.keySet().forEach(broken -> block(broken, broken));
        } while (!compileUnblocked());
    }

    boolean runs(Unit unit) {
        return plan.needed.contains(unit) && !blockers.containsKey(unit);
    }

    private void block(Unit unit, Unit cause) {
        if (blockers.putIfAbsent(unit, errors.containsKey(unit) ? unit : cause) != null) return;
        for (Unit other : plan.needed) {
            if (plan.linksOf(other).dependencies().contains(unit)) block(other, cause);
        }
    }

    /** False if it found more broken files. */
    private boolean compileUnblocked() throws IOException {
        Map<Integer, Unit> units = new LinkedHashMap<>();
        for (Unit unit : plan.needed) {
            if (!blockers.containsKey(unit)) units.put(unit.index, unit);
        }
        if (units.isEmpty()) return true;

        Javac javac = new Javac(units.values().stream().map(this::rewritten).toList());
        Iterable<? extends CompilationUnitTree> trees = javac.task.parse();
        javac.task.analyze();
        LibraryUses library = new LibraryUses(javac.task);
        Routines routines = new Routines(javac.task);
        for (CompilationUnitTree tree : trees) {
            Unit unit = units.get(Javac.indexOf(tree.getSourceFile()));
            if (unit.isProvided) continue;
            findings.put(unit, new Findings(unit, javac.task));
            findings.get(unit).scan(tree, null);
            library.scan(tree, findings.get(unit));
            routines.scan(tree, findings.get(unit));
        }
        library.report();
        routines.report();
        List<Complaint> found = javac.errors();
        for (CompilationUnitTree tree : trees) {
            Unit unit = units.get(Javac.indexOf(tree.getSourceFile()));
            List<Complaint> own = found.stream().filter(error -> error.source() == unit.index).toList();
            if (!own.isEmpty()) errors.put(unit, Causes.ofMeaning(unit, plan, own, tree, javac.task));
        }
        if (!found.isEmpty()) return false;

        Set<String> fixed = FixedStatics.classesIn(trees, javac.task);
        javac.task.generate();
        for (Complaint error : javac.errors()) {
            errors.computeIfAbsent(units.get(error.source()), unit -> new ArrayList<>()).add(error);
        }
        if (!javac.errors().isEmpty()) return false;
        link(javac.outputs, units, fixed);
        return true;
    }

    private Javac.Source rewritten(Unit unit) {
        Edits edits = plan.linksOf(unit).moveInto(plan::homeOf);
        new Instrumenter(unit, edits, unit.isProvided ? aliases : Map.of()).scan(unit.tree.getTypeDecls(), null);
        return new Javac.Source(unit.index, edits.apply());
    }

    private void link(List<Javac.Output> outputs, Map<Integer, Unit> units, Set<String> withFixedStatics) {
        Map<String, ClassFile> files = new LinkedHashMap<>();
        Map<ClassFile, Unit> origins = new HashMap<>();
        for (Javac.Output output : outputs) {
            ClassFile file = new ClassFile(output.bytes().toByteArray());
            files.put(file.name(), file);
            origins.put(file, units.get(output.source()));
            usesSwing |= file.usesClassMatching("javax/swing/J(?!OptionPane).*|.*/JApplet");
        }
        Relinker.relink(files);
        for (ClassFile file : files.values()) {
            classes.add(describe(file, origins.get(file).index, origins.get(file).isProvided, withFixedStatics));
        }
    }

    static Json describe(ClassFile file, int source, boolean isProvided, Set<String> withFixedStatics) {
        String name = file.name().replace('/', '.');
        return Json.of("name", name)
            .with("file", source)
            .with("provided", isProvided)
            .with("hasStaticState", file.hasStaticState() && !withFixedStatics.contains(name))
            .with("bytes", Base64.getEncoder().encodeToString(file.toBytes()));
    }
}
