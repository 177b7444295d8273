package fairmark.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TreePath;
import fairmark.classfile.ClassFile;
import fairmark.classfile.Relinker;
import fairmark.compiler.Javac.Complaint;
import fairmark.wire.Json;
import java.io.IOException;
import java.util.*;

/**
 * Builds test files against a program's classes: first the reference's, and later those of any program that looks
 * different to them. Only javac knows all that javac accepts, so those are compiled again and not patched.
 */
final class TestBuild {

    /** Each round cuts out all that it finds wrong, so more are needed only along a chain of helpers. */
    private static final int MAX_ROUNDS = 40;

    private final Json request;
    private final TestedProgram program;
    private final TestGaps gaps = new TestGaps();
    private final Map<Integer, TestFile> files = new LinkedHashMap<>();
    private final Json reply = Json.of("kind", "built");

    private TestBuild(Json request) {
        this.request = request;
        program = new TestedProgram(request.list("classes", Json.class));
    }

    static Json answer(Json request) throws IOException {
        TestBuild build = new TestBuild(request);
        return request.object("suite") == null ? build.onReference() : build.onProgram(request.object("suite"));
    }

    /** The reply's `suite` is all that a build for another program needs to know of this one. */
    private Json onReference() throws IOException {
        List<Unit> units = new ArrayList<>();
        for (Json source : request.list("sources", Json.class)) units.add(new Unit(units.size(), source.text("path"), source.text("text"), false));
        Unit.parse(units);
        Set<String> packages = new HashSet<>(request.list("packages", String.class));
        Set<String> declared = new HashSet<>(program.names), taken = new TreeSet<>(List.of("fairmark", "org", Plan.PACKAGE));
        Set<String> words = new TreeSet<>();
        for (Unit unit : units) {
            packages.add(unit.packageName());
            declared.addAll(unit.classes.keySet());
            taken.addAll(unit.classes.keySet());
            words.addAll(List.of(unit.code().text.split("\\P{javaJavaIdentifierPart}+")));
        }
        taken.removeAll(program.names);

        List<Json> sources = new ArrayList<>();
        for (Unit unit : units) {
            if (!unit.syntaxErrors.isEmpty()) {
                Complaint error = Causes.ofSyntax(unit, unit.syntaxErrors).get(0);
                gaps.add(error.message(), null, unit.index, error.line(), error.message());
            } else if (!program.names.containsAll(unit.classes.keySet())) {
                String text = TestSource.rewrite(unit, packages, declared, request.flag("isTrusted"));
                sources.add(Json.of("file", unit.index).with("text", text));
                files.put(unit.index, new TestFile(unit.index, text, new Json(), gaps));
            }
        }
        Json suite = Json.of("sources", sources).with("words", words).with("taken", taken).with("names", List.copyOf(program.names));
        reply.with("suite", suite).with("key", program.describe(words) + Map.of());
        return compile(suite);
    }

    private Json onProgram(Json suite) throws IOException {
        Map<String, String> names = ownNames(suite.list("names", String.class));
        Set<String> taken = new TreeSet<>(suite.list("taken", String.class));
        for (Json facts : suite.list("facts", Json.class)) taken.addAll(facts.list("otherNames", String.class));
        taken.removeAll(suite.list("names", String.class));
        for (String name : taken) {
            if (!names.containsValue(name)) program.giveUp(name);
        }
        Set<String> words = new HashSet<>(suite.list("words", String.class));
        words.addAll(names.values());
        String key = program.describe(words) + names;
        reply.with("key", key).withAny("program", program.wasRenamed ? program.classes : null);
        if (request.list("known", String.class).contains(key)) return reply.with("kind", "known");

        Iterator<Json> facts = suite.list("facts", Json.class).iterator();
        for (Json source : suite.list("sources", Json.class)) {
            TestFile file = new TestFile((int) source.number("file"), source.text("text"), facts.next(), gaps);
            file.rename(names);
            files.put(file.index, file);
        }
        return compile(null);
    }

    /** The program's names for the reference's classes and members, where they differ. */
    private Map<String, String> ownNames(List<String> classes) {
        Map<String, String> names = new TreeMap<>();
        for (String expected : classes) {
            if (program.names.contains(expected)) continue;
            program.names.stream().filter(expected::equalsIgnoreCase).findFirst().ifPresent(actual -> names.put(expected, actual));
        }
        List<Json> aliases = request.list("aliases", Json.class);
        for (Json alias : aliases) {
            if (isOfClass(alias)) names.put(alias.text("expected"), alias.text("actual"));
        }
        for (Json alias : aliases) {
            for (String owner : classes) {
                boolean isOwner = List.of(owner, names.getOrDefault(owner, owner)).contains(alias.text("className"));
                if (isOwner && !isOfClass(alias)) names.put(owner + "." + alias.text("expected"), alias.text("actual"));
            }
        }
        return names;
    }

    private static boolean isOfClass(Json alias) {
        return alias.text("className").equals(alias.text("actual"));
    }

    /** `suite` is told where the tests use the program, and is null unless that is the reference. */
    private Json compile(Json suite) throws IOException {
        reply.with("gaps", gaps.all).with("classes", List.of());
        if (suite != null) suite.with("facts", List.of());
        for (int round = 0; round < MAX_ROUNDS && !files.isEmpty(); round++) {
            List<Javac.Source> sources = files.values().stream().map(file -> new Javac.Source(file.index, file.draft.text())).toList();
            Javac javac = new Javac(sources, program.classPath(request.text("jar")));
            List<CompilationUnitTree> trees = new ArrayList<>();
            javac.task.parse().forEach(trees::add);
            javac.task.analyze();
            for (CompilationUnitTree tree : trees) fileOf(tree).read(tree, javac.task);
            if (suite != null && round == 0) {
                suite.with("facts", trees.stream().map(tree -> TestUses.of(tree, fileOf(tree).draft.original, program, javac.task)).toList());
            }
            if (javac.errors().isEmpty() && isFit(trees, javac)) {
                Set<String> fixed = FixedStatics.classesIn(trees, javac.task);
                javac.task.generate();
                if (javac.errors().isEmpty()) return reply.with("classes", link(javac.outputs, fixed));
            }
            for (Complaint error : javac.errors()) files.get(error.source()).repair(error);
        }
        return reply;
    }

    /** False if a file had to be changed. */
    private boolean isFit(List<CompilationUnitTree> trees, Javac javac) {
        int gapsBefore = gaps.all.size();
        boolean isChanged = false;
        for (CompilationUnitTree tree : trees) {
            isChanged |= fileOf(tree).guard(program);
            if (request.flag("isTrusted")) continue;
            TestRules rules = new TestRules(javac.task, fileOf(tree)::reject);
            rules.scan(new TreePath(tree), null);
            reply.withAny("refusal", rules.refusal);
        }
        return !isChanged && gaps.all.size() == gapsBefore;
    }

    private TestFile fileOf(CompilationUnitTree tree) {
        return files.get(Javac.indexOf(tree.getSourceFile()));
    }

    private List<Json> link(List<Javac.Output> outputs, Set<String> withFixedStatics) {
        // Copies of the program's classes go along, to say which of their methods are the library's.
        Map<String, ClassFile> all = program.files();
        Map<ClassFile, Integer> origins = new LinkedHashMap<>();
        for (Javac.Output output : outputs) {
            ClassFile file = new ClassFile(output.bytes().toByteArray());
            all.put(file.name(), file);
            origins.put(file, output.source());
        }
        Relinker.relink(all);
        List<Json> classes = new ArrayList<>();
        origins.forEach((file, source) -> classes.add(Build.describe(file, source, true, withFixedStatics)));
        return classes;
    }
}
