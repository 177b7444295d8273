package fairmark.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import fairmark.compiler.Additions.Addition;
import fairmark.compiler.Javac.Complaint;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns javac's complaints into their causes. Where the cause is something that the grader lacks, it says so. */
final class Causes {

    /** It is known by javac's code and message for it, and by the line that is complained of. */
    private record Syntax(int release, String name, String complaint, String line) {}

    private static final String ANY = "", UNPARSED = "expected|illegal\\.start|not\\.stmt|preview";
    private static final List<Syntax> NEWER_SYNTAX = List.of(
        new Syntax(25, "a module import", UNPARSED, "\\bimport\\s+module\\s+[\\w.]+\\s*;"),
        new Syntax(25, "a statement before super(...) or this(...)", "first\\.stmt\\.in\\.ctor|super\\(\\)|flexible", ANY),
        new Syntax(22, "_ as an unnamed variable", "underscore|unnamed variables|" + UNPARSED, "(?<![\\w$])_(?![\\w$])"),
        new Syntax(21, "a record pattern", UNPARSED, "\\b(instanceof|case)\\s+[A-Z][\\w.]*(<[^()]*>)?\\s*\\(\\s*([\\w.<>\\[\\]]+[ (]|\\))"),
        new Syntax(21, "a pattern or null in a switch", "patterns in switch|null in switch", ANY),
        new Syntax(21, "an enum constant with its class's name in a case", "enum\\.label", "\\bcase\\s+\\w+\\.\\w"),
        new Syntax(21, "an instanceof pattern that always matches", "instanceof\\.pattern\\.no\\.subtype|unconditional", ANY)
    );
    static final int COMPACT_FILES = 25;

    private static final Pattern STRAY_MEMBER = Pattern.compile("class, (interface|method)|(unnamed|implicitly declared) class");
    private static final String NO_CLASS = "no class named ", NEEDS_JDK = " needs JDK ";
    private static final Pattern ABSENT_NAME = Pattern.compile("symbol: +(?:class|variable) (\\p{Lu}[\\p{L}\\p{N}_$]*)");
    private static final Pattern ABSENT_PACKAGE = Pattern.compile("^package (\\S+) does not exist");
    private static final List<String> COMMON_PACKAGES = List.of(
        "java.util", "java.io", "java.awt", "java.awt.event", "javax.swing", "java.nio.file", "java.util.function",
        "java.util.stream", "java.util.regex", "java.time", "java.math"
    );

    private Causes() {}

    /** For a file that does not parse. After the first such error javac only guesses, so a cause replaces the rest. */
    static List<Complaint> ofSyntax(Unit unit, List<Complaint> errors) {
        Complaint first = errors.get(0);
        Braces.Fault brace = Braces.faultIn(unit.code(), first.line());
        if (brace != null) {
            List<Complaint> causes = new ArrayList<>(errors);
            causes.removeIf(error -> error.line() >= Math.min(brace.line(), first.line() + 1));
            causes.add(first.saying(brace.message()).at(brace.line()));
            return causes;
        }
        if (unit.code().isCompact(unit.stem()) && Runtime.version().feature() < COMPACT_FILES) {
            return List.of(newer(first, "a compact source file, which declares no class,", COMPACT_FILES));
        }
        for (Complaint error : errors) {
            boolean followsClass = error == first && unit.code().text.lastIndexOf('}', (int) error.start()) >= 0;
            if (followsClass && STRAY_MEMBER.matcher(error.message()).lookingAt()) {
                return List.of(error.saying(Unit.OUTSIDE_CLASS));
            }
            Complaint newer = newerSyntax(unit, error);
            if (newer != null) return List.of(newer);
        }
        return errors;
    }

    /** For a file that has been analysed. */
    static List<Complaint> ofMeaning(Unit unit, Plan plan, List<Complaint> errors, CompilationUnitTree tree, JavacTask task) {
        Additions additions = new Additions(task);
        List<String> imports = unit.tree.getImports().stream().map(line -> line.getQualifiedIdentifier().toString()).toList();
        Map<String, Complaint> unsupported = new LinkedHashMap<>();
        Map<String, Complaint> mistakes = new LinkedHashMap<>();
        for (Complaint error : errors) {
            Complaint cause = newerSyntax(unit, error);
            Addition member = cause == null ? additions.memberAt(tree, error) : null;
            if (member != null) cause = newer(error, member.describe(), member.release());
            if (cause == null) cause = absentClass(unit, plan, error, imports);
            if (cause == null) mistakes.putIfAbsent(error.line() + error.message(), error);
            else (cause.isUnsupported() ? unsupported : mistakes).putIfAbsent(cause.message(), cause);
        }
        // Any other error may follow from what is lacking, and a student must not be blamed for that.
        return List.copyOf((unsupported.isEmpty() ? mistakes : unsupported).values());
    }

    static boolean needsNewerJdk(Complaint error) {
        return error.isUnsupported() && error.message().contains(NEEDS_JDK);
    }

    static boolean isAbsentClass(Complaint error) {
        return error.isUnsupported() || error.message().startsWith(NO_CLASS) || ABSENT_NAME.matcher(error.message()).find();
    }

    private static Complaint newerSyntax(Unit unit, Complaint error) {
        for (Syntax syntax : NEWER_SYNTAX) {
            boolean matches = syntax.release > Runtime.version().feature() &&
                Pattern.compile(syntax.complaint).matcher(error.code() + error.message()).find() &&
                Pattern.compile(syntax.line).matcher(unit.code().line(error.line())).find();
            if (matches) return newer(error, syntax.name, syntax.release);
        }
        if (!error.code().contains("preview") || STRAY_MEMBER.matcher(error.message()).lookingAt()) return null;
        return error.lacking(error.message().lines().findFirst().orElse("").replaceFirst("\\.$", "") + " on JDK " + Runtime.version().feature());
    }

    private static Complaint absentClass(Unit unit, Plan plan, Complaint error, List<String> imports) {
        String name = absentName(unit, error);
        if (name == null) return null;
        Addition later = Additions.classNamed(name, imports);
        if (later != null) return newer(error, later.describe(), later.release());
        String library = Library.isForeign(name, plan.names) ? name : plan.linksOf(unit).missingLibrary;
        if (library != null) return error.lacking(library + " is not part of the JDK, and the grader has no other library");

        String simple = name.substring(name.lastIndexOf('.') + 1);
        if (plan.names.isDeclared(simple) || unit.localTypes.contains(simple) || name.matches("javax?\\..*|[^a-z]*")) return null;
        for (String home : COMMON_PACKAGES) {
            if (Library.find(home + "." + simple) != null) {
                return error.saying("the class " + simple + " is not imported. Add: import " + home + "." + simple + ";");
            }
        }
        return error.saying(NO_CLASS + simple + " was handed in or imported. Is " + simple + ".java missing, or the name misspelt?");
    }

    /** The class that javac could not find, with its package where that is written. Null for any other error. */
    private static String absentName(Unit unit, Complaint error) {
        String line = unit.code().line(error.line());
        Matcher inPackage = ABSENT_PACKAGE.matcher(error.message());
        if (inPackage.find()) {
            Matcher written = Pattern.compile("\\b" + Pattern.quote(inPackage.group(1)) + "\\.\\p{Lu}[\\w$]*").matcher(line);
            String first = inPackage.group(1).split("\\.")[0];
            return Character.isUpperCase(first.charAt(0)) ? first : written.find() ? written.group() : null;
        }
        Matcher symbol = ABSENT_NAME.matcher(error.message());
        if (!symbol.find()) return null;
        String name = symbol.group(1);
        Matcher written = Pattern.compile("((?:[\\w$]+\\.)*)\\b" + Pattern.quote(name) + "\\b(\\s*(\\.|::))?").matcher(line);
        if (!written.find()) return null;
        // javac calls the first word of Helper.run() a variable.
        boolean isClass = symbol.group().contains("class ") || (written.group(2) != null && written.group(1).isEmpty());
        return isClass ? written.group(1) + name : null;
    }

    private static Complaint newer(Complaint error, String what, int release) {
        return error.lacking(what + NEEDS_JDK + release + " or later, and the grader runs on JDK " + Runtime.version().feature());
    }
}
