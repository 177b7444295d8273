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
        if (type.getKind() == Tree.Kind.RECORD) addRecordMembers(members);
        for (Declared parent : ownSupertypes) {
            if (!parent.unit().isProvided && !isInterface(parent.tree())) {
                addMembers(parent.unit(), parent.tree(), members);
            }
        }
        // A superclass's method wins over an interface's.
        for (Declared parent : ownSupertypes) {
            if (isInterface(parent.tree())) addMembers(parent.unit(), parent.tree(), members);
        }
        if (librarySupertypes.contains(AbstractCollection.class)) {
            addImplicit("size", List.of(), Json.of("kind", "number").with("text", "int"), members);
            addImplicit("isEmpty", List.of(), Json.of("kind", "boolean").with("text", "boolean"), members);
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
            if (owner != type && isInterface(owner) && !isDefault(member)) continue;
            Set<String> typeParameters = typeParametersOf(owner);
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
                if (defersToOverridden(outline.text("doc"), name)) outline.with("doc", null).with("inheritsDoc", true);
                if (isVarargs(method)) outline.with("requiredParameters", parameters.size() - 1);
                members.putIfAbsent(signature(name, parameters), outline);
            }
        }
    }

    /** A record's components are its only instance fields. */
    private void addRecordMembers(Map<String, Json> members) {
        TypeOutlines types = new TypeOutlines(unit, names, typeParametersOf(type));
        List<Json> components = new ArrayList<>();
        for (Tree member : type.getMembers()) {
            if (member instanceof VariableTree field && !field.getModifiers().getFlags().contains(Modifier.STATIC)) {
                components.add(types.of(field.getType()));
                addImplicit(field.getName().toString(), List.of(), types.of(field.getType()), members);
            }
        }
        addImplicit("constructor", components, types.of(null), members);
    }

    /** A member that the class has without writing it, so that no doc comment can be asked for. */
    private void addImplicit(String name, List<Json> parameters, Json returns, Map<String, Json> members) {
        Json outline = common(unit, type, type, type.getModifiers(), name, parameters)
            .with("kind", name.equals("constructor") ? name : "method")
            .with("doc", null)
            .with("isStatic", false)
            .with("visibility", "public")
            .with("type", returns)
            .with("inheritsDoc", true);
        members.putIfAbsent(signature(name, parameters), outline);
    }

    private static String signature(String name, List<Json> parameters) {
        return name + parameters.stream().map(parameter -> parameter.text("text")).toList();
    }

    private static Set<String> typeParametersOf(ClassTree owner) {
        Set<String> names = new HashSet<>();
        owner.getTypeParameters().forEach(parameter -> names.add(parameter.getName().toString()));
        return names;
    }

    private static boolean isDefault(Tree member) {
        return member instanceof MethodTree method && method.getModifiers().getFlags().contains(Modifier.DEFAULT);
    }

    private boolean defersToOverridden(String doc, String method) {
        boolean mayOverride = !supertypes.isEmpty() || method.matches("toString|equals|hashCode|clone");
        return mayOverride && doc != null && doc.contains("{@inheritDoc");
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
