package fairmark.compiler;

import com.sun.source.util.JavacTask;
import java.util.*;
import java.util.regex.Pattern;
import javax.lang.model.element.*;

/** The parts of the library that student code may not call. */
final class Forbidden {

    private record Rule(String danger, Pattern members) {
        Rule(String danger, String... members) {
            this(danger, Pattern.compile(String.join("|", members)));
        }
    }

    /** Patterns match a class's name, a # and a member's name. The first rule that matches decides. */
    private static final List<Rule> RULES = List.of(
        new Rule(
            null,
            "fairmark\\.guest\\.(Steps#(step|caught|idle)|Locks#(enter|leave)|(Pair|applet\\.\\w+|window\\.(Panel|RootPaneHolder))#.*)",
            "java\\.lang\\.ClassLoader#get(System)?(Resource|ResourceAsStream|ClassLoader)",
            "java\\.lang\\.reflect\\.(Array|Modifier)#.*",
            "java\\.net\\.(URI|URLDecoder|URLEncoder)#(?!toURL).*",
            "java\\.net\\.URL#(openStream|getPath|getFile|toURI|toString|toExternalForm)",
            "java\\.beans\\.PropertyChange.*",
            "java\\.sql\\.(Date|Time|Timestamp)#.*"
        ),
        new Rule(
            "starts or controls other programs",
            "java\\.lang\\.(Process.*|Runtime#exec)",
            "java\\.awt\\.(Desktop|print\\.).*",
            "javax\\.print\\..*"
        ),
        new Rule("loads native code", "java\\.lang\\.(System|Runtime)#load(Library)?", "java\\.lang\\.foreign\\..*"),
        new Rule(
            "opens network connections",
            "(java|javax|jdk)\\.net\\..*",
            "java\\.nio\\.channels\\.(?!FileChannel|Channels).*",
            "java\\.rmi\\..*",
            "java\\.util\\.logging\\.(SocketHandler|LogManager).*",
            "com\\.sun\\.net\\..*",
            "javax\\.swing\\.(JEditorPane#(<init>|setPage)|text\\.html\\..*)"
        ),
        new Rule(
            "reaches classes by reflection, which hides what it does",
            "java\\.lang\\.(reflect|invoke|module)\\..*",
            "java\\.lang\\.(ClassLoader|Module|ModuleLayer)#.*",
            "java\\.lang\\.Class#(forName|newInstance)",
            "java\\.security\\.(SecureClassLoader|Provider|Security)\\b.*",
            "java\\.util\\.(ServiceLoader|spi\\.).*",
            "java\\.beans\\..*",
            "javax\\.swing\\.UIDefaults\\..*",
            "javax\\.swing\\.plaf\\.synth\\..*"
        ),
        new Rule("reaches into the grader", "fairmark\\..*", "java\\.io\\.FileDescriptor#.*")
    );

    /** The others hold compilers, script engines, debuggers, naming services and the like. */
    private static final Set<String> MODULES = Set.of(
        "java.base",
        "java.desktop",
        "java.datatransfer",
        "java.logging",
        ""
    );

    private static final Rule ALLOWED = new Rule(null), OTHER_MODULE = new Rule(
        "uses a part of the JDK that can run other code"
    );
    private static final Map<String, Optional<Rule>> RULE_FOR = new HashMap<>();

    private Forbidden() {}

    private static Optional<Rule> firstMatching(String member) {
        return RULES.stream().filter(rule -> rule.members.matcher(member).matches()).findFirst();
    }

    /** What calling the member would let the code do, or null if it is allowed. */
    static String dangerOf(TypeElement owner, Element member, JavacTask task) {
        if (member instanceof VariableElement field && field.getConstantValue() != null) return null;
        String name = owner.getQualifiedName() + "#" + member.getSimpleName();
        if (name.endsWith("#class")) return null;
        boolean isPlain = MODULES.contains(task.getElements().getModuleOf(owner).getQualifiedName().toString());
        String danger = RULE_FOR.computeIfAbsent(name, Forbidden::firstMatching).orElse(
            isPlain ? ALLOWED : OTHER_MODULE
        ).danger;
        // An editor offers exceptions from every corner of the library, and beginners throw them.
        boolean isException =
            danger != null &&
            !name.startsWith("fairmark.") &&
            task
                .getTypes()
                .isSubtype(owner.asType(), task.getElements().getTypeElement("java.lang.Throwable").asType());
        return isException ? null : danger;
    }
}
