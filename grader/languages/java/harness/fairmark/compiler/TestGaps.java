package fairmark.compiler;

import com.sun.source.tree.*;
import fairmark.compiler.Javac.Complaint;
import fairmark.wire.Json;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Why parts of the tests were cut out, in terms of what the program lacks. */
final class TestGaps {

    private static final Pattern SYMBOL = Pattern.compile("symbol:\\s+(\\w+) (.*)(?:\\s+location: .*submission\\.([\\w.]+))?");

    final List<Json> all = new ArrayList<>();
    private final Map<String, Integer> removed = new HashMap<>();

    /** `use` is what the tests wanted of the program, and `error` what javac said. Either may be null. */
    int add(String message, Json use, int file, long line, String error) {
        all.add(
            Json.of("message", message)
                .withAny("className", use == null ? null : use.text("className"))
                .withAny("member", use == null || use.flag("isClass") ? null : use.text("name"))
                .with("at", Json.of("file", file).with("line", line))
                .withAny("error", error)
                .with("removed", new ArrayList<String>())
        );
        return all.size() - 1;
    }

    /** `start` and `end` are the error's, in the text that `uses` were found in. */
    int add(Complaint error, int start, int end, List<Json> uses) {
        Json use = null;
        for (Json each : uses) {
            boolean isNear = each.number("end") <= end && (each.number("end") > start || each.number("memberEndLine") >= error.line());
            if (isNear && (use == null || each.number("end") > use.number("end"))) use = each;
        }
        String said = error.message().lines().findFirst().orElse("");
        boolean isAbsent = use != null && use.number("end") == end && error.code().matches(".*(cant\\.(resolve|apply)|doesnt\\.exist|non-static|invalid\\.mref|enum\\.label).*");
        Matcher symbol = SYMBOL.matcher(error.message());
        if (!isAbsent && symbol.find()) {
            String owner = symbol.group(3) == null || symbol.group(1).equals("class") ? "" : " in " + symbol.group(3);
            String what = symbol.group(1).replace("class", "class named") + " " + symbol.group(2) + owner;
            String className = symbol.group(1).equals("class") ? symbol.group(2) : symbol.group(3);
            Json wanted = Json.of("className", className).with("isClass", true);
            return add("no " + what, wanted, error.source(), error.line(), error.message());
        }
        String message = isAbsent
            ? "no " + use.text("what")
            : (use == null ? "code" : "a " + use.text("what")) + " that the test cannot use (" + said + ")";
        return add(message, use, error.source(), error.line(), error.message());
    }

    /** Whatever used a declaration that was cut out fails for the same reason. */
    void removed(Tree declaration, int gap) {
        String name;
        if (declaration instanceof MethodTree method) name = method.getName().toString();
        else if (declaration instanceof VariableTree field) name = field.getName().toString();
        else if (declaration instanceof ClassTree type) name = type.getSimpleName().toString();
        else {
            all.get(gap).with("isImport", declaration instanceof ImportTree);
            return;
        }
        removed.putIfAbsent(name, gap);
        List<String> names = all.get(gap).list("removed", String.class);
        names.add(name);
        all.get(gap).with("removed", names);
    }

    /** Negative if no declaration of that name was cut out. */
    int thatRemoved(String name) {
        return removed.getOrDefault(name, -1);
    }
}
