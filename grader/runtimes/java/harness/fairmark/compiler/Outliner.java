package fairmark.compiler;

import com.sun.source.tree.*;
import fairmark.compiler.Names.Declared;
import fairmark.compiler.Names.Imported;
import fairmark.wire.Json;
import java.lang.reflect.Method;
import java.util.*;
import javax.lang.model.element.Modifier;

/** Outlines one class from its syntax alone, so that a file which does not compile is outlined too. */
final class Outliner {

    private final Unit unit;
    private final ClassTree type;
    private final Names names;
    private final Set<String> supertypes = new LinkedHashSet<>();
    private final Set<Declared> ownSupertypes = new LinkedHashSet<>();
    private final List<Class<?>> librarySupertypes = new ArrayList<>();

    private Outliner(Unit unit, ClassTree type, Names names) {
        this.unit = unit;
        this.type = type;
        this.names = names;
        collectSupertypes(unit, type);
    }

    /** Adds the class and those nested in it. */
    static void outline(Unit unit, ClassTree type, Plan plan, List<Json> classes) {
        classes.add(new Outliner(unit, type, plan.names).describe().with("needed", plan.needed.contains(unit)));
        for (Tree member : type.getMembers()) {
            if (member instanceof ClassTree nested) outline(unit, nested, plan, classes);
        }
    }

    private Json describe() {
        Map<String, Json> members = new LinkedHashMap<>();
        addMembers(unit, type, members);
        for (Declared parent : ownSupertypes) {
            if (!parent.unit().isProvided && !isInterface(parent.tree())) {
                addMembers(parent.unit(), parent.tree(), members);
            }
        }
        if (librarySupertypes.contains(AbstractCollection.class)) {
            addInherited("size", "number", "int", members);
            addInherited("isEmpty", "boolean", "boolean", members);
        }
        return Json.of("name", type.getSimpleName().toString())
            .with("kind", isInterface(type) ? "interface" : type.getKind() == Tree.Kind.ENUM ? "enum" : "class")
            .with("isPublic", type.getModifiers().getFlags().contains(Modifier.PUBLIC))
            .with("provided", unit.isProvided)
            .with("typeParameters", type.getTypeParameters().size())
            .with("supertypes", supertypes)
            .with("header", unit.classes.containsValue(type) ? Comments.headerOf(unit, type) : "")
            .with("doc", Comments.docOf(unit, type))
            .with("members", members.values())
            .with("location", locate(unit, type, type.getModifiers()));
    }

    /** One that is already there overrides the superclass's. */
    private void addMembers(Unit file, ClassTree owner, Map<String, Json> members) {
        for (Tree member : owner.getMembers()) {
            Set<String> typeParameters = new HashSet<>();
            owner.getTypeParameters().forEach(parameter -> typeParameters.add(parameter.getName().toString()));
            TypeOutlines types = new TypeOutlines(file, names, typeParameters);
            if (member instanceof VariableTree field) {
                Json outline = common(file, owner, field, field.getModifiers(), field.getName().toString(), List.of());
                members.putIfAbsent(
                    field.getName().toString(),
                    outline.with("kind", "field").with("type", types.of(field.getType())).with("inheritsDoc", false)
                );
            } else if (member instanceof MethodTree method) {
                boolean isConstructor = method.getName().contentEquals("<init>");
                if (isConstructor && owner != type) continue;
                method.getTypeParameters().forEach(parameter -> typeParameters.add(parameter.getName().toString()));
                List<Json> parameters = method.getParameters().stream().map(each -> types.of(each.getType())).toList();
                String name = isConstructor ? "constructor" : method.getName().toString();
                if (
                    owner != type &&
                    members.values().stream().anyMatch(known -> overrides(known, name, parameters, owner))
                ) {
                    continue;
                }
                Json outline = common(file, owner, method, method.getModifiers(), name, parameters)
                    .with("kind", isConstructor ? "constructor" : "method")
                    .with("type", types.of(method.getReturnType()))
                    .with("inheritsDoc", inheritsDoc(method));
                if (isVarargs(method)) outline.with("requiredParameters", parameters.size() - 1);
                members.putIfAbsent(name + parameters, outline);
            }
        }
    }

    /** A class that extends a library's list has these methods without writing them. */
    private void addInherited(String name, String kind, String returns, Map<String, Json> members) {
        Json outline = common(unit, type, type, type.getModifiers(), name, List.of())
            .with("kind", "method")
            .with("isStatic", false)
            .with("visibility", "public")
            .with("type", Json.of("kind", kind).with("text", returns))
            .with("inheritsDoc", true);
        members.putIfAbsent(name + List.of(), outline);
    }

    private static boolean overrides(Json known, String name, List<Json> parameters, ClassTree owner) {
        return (
            known.text("name").equals(name) &&
            known.list("parameters", Json.class).size() == parameters.size() &&
            !known.text("kind").equals("field") &&
            !owner.getSimpleName().contentEquals(known.text("declaredIn"))
        );
    }

    private static Json common(
        Unit file,
        ClassTree owner,
        Tree member,
        ModifiersTree modifiers,
        String name,
        List<Json> parameters
    ) {
        Set<Modifier> flags = modifiers.getFlags();
        String visibility = flags.contains(Modifier.PRIVATE)
            ? "private"
            : flags.contains(Modifier.PUBLIC) || isInterface(owner)
                ? "public"
                : flags.contains(Modifier.PROTECTED) ? "protected" : "package";
        return Json.of("name", name)
            .with("isStatic", flags.contains(Modifier.STATIC))
            .with("visibility", visibility)
            .with("parameters", parameters)
            .with("requiredParameters", parameters.size())
            .with("doc", Comments.docOf(file, member))
            .with("declaredIn", owner.getSimpleName().toString())
            .with("location", locate(file, member, modifiers));
    }

    /** The line of the declaration itself, not of an annotation above it. */
    private static Json locate(Unit file, Tree declaration, ModifiersTree modifiers) {
        List<? extends AnnotationTree> annotations = modifiers.getAnnotations();
        int position = Math.max(
            0,
            annotations.isEmpty() ? file.start(declaration) : file.end(annotations.get(annotations.size() - 1))
        );
        while (position < file.text.length() - 1 && Character.isWhitespace(file.text.charAt(position))) position++;
        return file.at((int) file.tree.getLineMap().getLineNumber(position));
    }

    private static boolean isVarargs(MethodTree method) {
        List<? extends VariableTree> parameters = method.getParameters();
        return !parameters.isEmpty() && parameters.get(parameters.size() - 1).toString().contains("...");
    }

    private boolean inheritsDoc(MethodTree method) {
        if (method.getModifiers().getAnnotations().stream().anyMatch(each -> each.toString().contains("Override"))) {
            return true;
        }
        int count = method.getParameters().size();
        for (Declared parent : ownSupertypes) {
            for (Tree member : parent.tree().getMembers()) {
                if (
                    member instanceof MethodTree other &&
                    other.getName().equals(method.getName()) &&
                    other.getReturnType() != null &&
                    other.getParameters().size() == count &&
                    Comments.docOf(parent.unit(), other) != null
                ) {
                    return true;
                }
            }
        }
        for (Class<?> parent : librarySupertypes) {
            for (Method other : parent.isInterface() ? parent.getMethods() : new Method[0]) {
                if (method.getName().contentEquals(other.getName()) && other.getParameterCount() == count) return true;
            }
        }
        return false;
    }

    private void collectSupertypes(Unit file, ClassTree child) {
        List<Tree> parents = new ArrayList<>(child.getImplementsClause());
        if (child.getExtendsClause() != null) parents.add(0, child.getExtendsClause());
        for (Tree parent : parents) {
            String written = (parent instanceof ParameterizedTypeTree generic ? generic.getType() : parent).toString();
            String name = written.substring(written.lastIndexOf('.') + 1);
            supertypes.add(name);
            Class<?> spelledOut = Library.find(written);
            Names.Meaning meaning = spelledOut == null ? names.resolve(file, name) : new Imported(spelledOut);
            if (meaning instanceof Imported library) collectSupertypes(library.type());
            if (meaning instanceof Declared own && own.tree() != type && ownSupertypes.add(own)) {
                collectSupertypes(own.unit(), own.tree());
            }
        }
    }

    private void collectSupertypes(Class<?> library) {
        if (library == null || library == Object.class) return;
        supertypes.add(library.getSimpleName());
        librarySupertypes.add(library);
        collectSupertypes(library.getSuperclass());
        for (Class<?> parent : library.getInterfaces()) collectSupertypes(parent);
    }

    private static boolean isInterface(ClassTree type) {
        return type.getKind() == Tree.Kind.INTERFACE || type.getKind() == Tree.Kind.ANNOTATION_TYPE;
    }
}
