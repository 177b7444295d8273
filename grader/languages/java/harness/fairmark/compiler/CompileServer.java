package fairmark.compiler;

import fairmark.wire.Channel;
import fairmark.wire.Json;
import java.io.IOException;
import java.util.*;

/** Compiles one submission after another. It never runs student code. */
public final class CompileServer {

    private CompileServer() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Channel channel = Channel.open(() -> {});
        while (true) {
            Json request = channel.receive();
            try {
                if (request.get("lookUp") != null) channel.send(LibraryNames.around(request.list("lookUp", String.class)));
                else channel.send(request.get("jar") == null ? compile(request) : TestBuild.answer(request));
            } catch (RuntimeException | VirtualMachineError error) {
                if (!isExhaustion(error)) throw error;
                channel.send(Json.of("kind", "too-complex"));
            }
        }
    }

    private static boolean isExhaustion(Throwable error) {
        return error != null && (error instanceof VirtualMachineError || isExhaustion(error.getCause()));
    }

    static Json compile(Json request) throws IOException {
        List<Unit> units = new ArrayList<>();
        for (Json source : request.list("sources", Json.class)) {
            units.add(new Unit(units.size(), source.text("path"), source.text("text"), source.flag("provided")));
        }
        Unit.parse(units);
        List<String> roots = request.list("roots", String.class);
        Map<String, String> aliases = new HashMap<>();
        for (Json alias : request.list("aliases", Json.class)) {
            aliases.put(alias.text("expected"), alias.text("actual"));
        }

        List<String> mains = request.list("mains", String.class);

        Json substitute = request.object("substitute");
        if (substitute == null) return Report.of(units, build(units, roots, mains, aliases));
        for (Iterator<Substitution.Kept> attempts = Substitution.ATTEMPTS.iterator();;) {
            List<Unit> changed = Substitution.apply(
                units,
                roots,
                substitute.text("className"),
                substitute.text("text"),
                attempts.next()
            );
            Build build = build(changed, roots, mains, aliases);
            if (!attempts.hasNext() || !build.blockers.containsKey(changed.get(changed.size() - 1))) {
                return Report.of(changed, build);
            }
        }
    }

    /**
     * Where a main method starts a program that cannot be compiled here, such as a JavaFX window or another course's
     * driver, its class is compiled without it, unless it is among the `mains` that a check runs.
     */
    private static Build build(List<Unit> units, List<String> roots, List<String> mains, Map<String, String> aliases) throws IOException {
        Build whole = new Build(new Plan(units, roots), aliases);
        List<Unit> suspects = whole.blockers
            .keySet()
            .stream()
            .filter(
                unit -> !unit.isProvided && unit.syntaxErrors.isEmpty() && !unit.names.equals(unit.namesOutsideMain)
            )
            .filter(unit -> mains.stream().noneMatch(main -> whole.plan.names.root(main) == unit))
            .toList();
        if (suspects.isEmpty()) return whole;
        suspects.forEach(unit -> unit.skipsMain = true);
        Build without = new Build(new Plan(units, roots), aliases);
        List<Unit> rescued = suspects.stream().filter(without::runs).toList();
        suspects.forEach(unit -> unit.skipsMain = rescued.contains(unit));
        if (rescued.isEmpty()) return whole;
        for (Unit unit : rescued) {
            if (isWorthReporting(unit, whole)) without.errors.put(unit, whole.errors.get(unit));
        }
        return without;
    }

    /** False where the errors may come from a class that is absent, broken or ours. A newer JDK would run the method. */
    private static boolean isWorthReporting(Unit unit, Build build) {
        Links links = build.plan.linksOf(unit);
        if (!build.errors.containsKey(unit) || links.missingLibrary != null) return false;
        if (build.errors.get(unit).stream().anyMatch(Causes::needsNewerJdk)) return true;
        for (Unit other : links.dependencies()) {
            if (other.isProvided || build.errors.containsKey(other)) return false;
        }
        return build.errors.get(unit).stream().noneMatch(Causes::isAbsentClass);
    }
}
