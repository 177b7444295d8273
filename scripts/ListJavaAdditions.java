import com.sun.source.util.JavacTask;
import com.sun.tools.javac.code.Flags;
import com.sun.tools.javac.code.Symbol;
import java.util.*;
import java.util.stream.Collectors;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.ToolProvider;

/**
 * Lists what each release since 17 added to the library, from the records that a JDK keeps for --release. Run it on the
 * newest JDK:
 *
 * <pre>
 * java --add-exports jdk.compiler/com.sun.tools.javac.code=ALL-UNNAMED scripts/ListJavaAdditions.java \
 *   > grader/languages/java/harness/fairmark/compiler/additions.txt
 * </pre>
 */
public final class ListJavaAdditions {

    private static final int OLDEST = 17;
    private static final List<String> MODULES = List.of("java.base", "java.desktop");

    private record Type(Set<String> members, Set<String> parents) {}

    public static void main(String[] args) {
        System.out.println("# Written by scripts/ListJavaAdditions.java: release, class, and member or nothing.");
        Map<String, Type> before = libraryOf(OLDEST);
        for (int release = OLDEST + 1; release <= Runtime.version().feature(); release++) {
            Map<String, Type> after = libraryOf(release);
            for (String name : after.keySet()) {
                if (!before.containsKey(name)) {
                    System.out.println(release + " " + name);
                    continue;
                }
                Set<String> added = addedTo(name, before, after);
                for (String parent : before.get(name).parents) added.removeAll(addedTo(parent, before, after));
                for (String member : added) System.out.println(release + " " + name + " " + member);
            }
            before = after;
        }
    }

    private static Set<String> addedTo(String name, Map<String, Type> before, Map<String, Type> after) {
        if (!before.containsKey(name) || !after.containsKey(name)) return new TreeSet<>();
        Set<String> added = new TreeSet<>(after.get(name).members);
        added.removeAll(before.get(name).members);
        return added;
    }

    private static Map<String, Type> libraryOf(int release) {
        List<String> options = List.of("--release", String.valueOf(release), "-proc:none");
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, null, options, null, null);
        Map<String, Type> library = new TreeMap<>();
        task.getElements().getTypeElement("java.lang.Object");
        for (String module : MODULES) {
            var directives = task.getElements().getModuleElement(module).getDirectives();
            for (ModuleElement.ExportsDirective exports : ElementFilter.exportsIn(directives)) {
                if (exports.getTargetModules() == null) addTypes(exports.getPackage(), task, library);
            }
        }
        return library;
    }

    private static void addTypes(Element owner, JavacTask task, Map<String, Type> library) {
        for (TypeElement type : ElementFilter.typesIn(owner.getEnclosedElements())) {
            if (!isUsable(type)) continue;
            Set<String> members = new TreeSet<>();
            for (Element member : task.getElements().getAllMembers(type)) {
                if (isUsable(member)) members.add(signatureOf(member, task));
            }
            Set<String> parents = new TreeSet<>();
            addParents(type.asType(), task, parents);
            library.put(type.getQualifiedName().toString(), new Type(members, parents));
            addTypes(type, task, library);
        }
    }

    private static void addParents(TypeMirror type, JavacTask task, Set<String> parents) {
        for (TypeMirror parent : task.getTypes().directSupertypes(type)) {
            parents.add(task.getTypes().erasure(parent).toString());
            addParents(parent, task, parents);
        }
    }

    private static String signatureOf(Element member, JavacTask task) {
        if (!(member instanceof ExecutableElement method)) return member.getSimpleName().toString();
        return method.getSimpleName() + method.getParameters().stream()
            .map(parameter -> task.getTypes().erasure(parameter.asType()).toString())
            .collect(Collectors.joining(",", "(", ")"));
    }

    /** A preview counts from the release that made it final. */
    private static boolean isUsable(Element element) {
        long flags = ((Symbol) element).flags();
        return (flags & (Flags.PUBLIC | Flags.PROTECTED)) != 0 && (flags & Flags.PREVIEW_API) == 0;
    }
}
