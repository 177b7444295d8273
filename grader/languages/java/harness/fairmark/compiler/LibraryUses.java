package fairmark.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import fairmark.wire.Json;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/**
 * Lists the references to the library's constructors, methods and fields. It follows an object through variables and
 * parameters, so that a rule can ask what is done with one object, and what that object was made as.
 */
final class LibraryUses extends TreePathScanner<Void, Findings> {

    /** `receiver` is null but for the call of an instance method. */
    private record Reference(TypeElement owner, String name, Object receiver, int arguments, TreePath place, Findings file) {}

    private final JavacTask task;
    private final Trees trees;
    private final List<Reference> references = new ArrayList<>();
    private final Map<Object, Object> sameAs = new HashMap<>();
    private final Map<Object, Set<String>> madeAs = new HashMap<>();
    private final Map<TypeElement, Set<String>> supertypes = new HashMap<>();

    LibraryUses(JavacTask task) {
        this.task = task;
        trees = Trees.instance(task);
    }

    @Override
    public Void visitImport(ImportTree line, Findings file) {
        return null;
    }

    @Override
    public Void visitIdentifier(IdentifierTree name, Findings file) {
        inspect(null, file);
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree selection, Findings file) {
        super.visitMemberSelect(selection, file);
        inspect(selection.getExpression(), file);
        return null;
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree reference, Findings file) {
        inspect(reference.getQualifierExpression(), file);
        return super.visitMemberReference(reference, file);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Findings file) {
        inspect(null, file);
        return super.visitNewClass(creation, file);
    }

    @Override
    public Void visitVariable(VariableTree variable, Findings file) {
        if (variable.getInitializer() != null) flow(variable.getInitializer(), trees.getElement(getCurrentPath()));
        return super.visitVariable(variable, file);
    }

    @Override
    public Void visitAssignment(AssignmentTree assignment, Findings file) {
        flow(assignment.getExpression(), trees.getElement(child(assignment.getVariable())));
        return super.visitAssignment(assignment, file);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Findings file) {
        if (
            trees.getElement(getCurrentPath()) instanceof ExecutableElement method &&
            method.getEnclosingElement() instanceof TypeElement owner &&
            !isLibrary(owner)
        ) {
            for (int index = 0; index < Math.min(call.getArguments().size(), method.getParameters().size()); index++) {
                flow(call.getArguments().get(index), method.getParameters().get(index));
            }
        }
        return super.visitMethodInvocation(call, file);
    }

    /** Call this once every file has been scanned, since an object may be passed from one to another. */
    void report() {
        Map<Object, Integer> objects = new HashMap<>();
        for (Reference each : references) {
            Set<String> owners = new LinkedHashSet<>(List.of(each.owner.getQualifiedName().toString()));
            owners.addAll(madeAs.getOrDefault(each.receiver, Set.of()));
            Json use = Json.of("owners", owners).with("supertypes", supertypesOf(each.owner)).withAny("name", each.name);
            Integer object = null;
            if (each.receiver != null) {
                object = objects.computeIfAbsent(representative(each.receiver), key -> objects.size());
                use.with("call", Json.of("arguments", each.arguments).with("object", object));
            }
            each.file.recordLibraryUse(use, Arrays.asList(owners, each.name, each.arguments, object), each.place);
        }
    }

    /** Naming a type does nothing. `qualifier` is what stands before the dot, if anything does. */
    private void inspect(ExpressionTree qualifier, Findings file) {
        TreePath place = getCurrentPath();
        Element member = trees.getElement(place);
        if (!(member instanceof ExecutableElement || member instanceof VariableElement)) return;
        if (!(member.getEnclosingElement() instanceof TypeElement declarer) || !isLibrary(declarer)) return;
        String name = member.getSimpleName().toString();
        if (member.getKind() == ElementKind.CONSTRUCTOR) {
            // The compiler writes these calls into every class.
            if (declarer.getQualifiedName().toString().matches("java\\.lang\\.(Object|Enum|Record)")) return;
            references.add(new Reference(declarer, null, null, 0, place, file));
        } else if (member.getModifiers().contains(Modifier.STATIC)) {
            if (!name.equals("class")) references.add(new Reference(declarer, name, null, 0, place, file));
        } else {
            TreePath receiver = receiverOf(qualifier);
            TypeElement type = libraryTypeOf(trees.getTypeMirror(receiver));
            boolean hasIt = type != null && supertypesOf(type).contains(declarer.getQualifiedName().toString());
            TypeElement owner = hasIt ? type : declarer;
            if (place.getParentPath().getLeaf() instanceof MethodInvocationTree call && call.getMethodSelect() == place.getLeaf()) {
                Element named = trees.getElement(receiver);
                Object object = named == null ? receiver.getLeaf().toString() : named;
                references.add(new Reference(owner, name, object, call.getArguments().size(), place, file));
            } else {
                references.add(new Reference(owner, name, null, 0, place, file));
            }
        }
    }

    private TreePath receiverOf(ExpressionTree qualifier) {
        if (qualifier instanceof IdentifierTree word && word.getName().toString().matches("this|super")) qualifier = null;
        if (qualifier != null) return child(qualifier);
        TreePath holder = getCurrentPath();
        while (holder.getParentPath() != null && !(holder.getLeaf() instanceof ClassTree)) holder = holder.getParentPath();
        return holder;
    }

    private void flow(ExpressionTree value, Element variable) {
        // A parameter that takes anything, such as the item of a container, would make one object of them all.
        if (variable == null || variable.asType().getKind() != TypeKind.DECLARED) return;
        TypeElement made = value instanceof NewClassTree ? libraryTypeOf(trees.getTypeMirror(child(value))) : null;
        if (made != null && made.getSuperclass().getKind() != TypeKind.NONE) {
            madeAs.computeIfAbsent(variable, key -> new LinkedHashSet<>()).add(made.getQualifiedName().toString());
        }
        if (trees.getElement(child(value)) instanceof VariableElement source && representative(source) != representative(variable)) {
            sameAs.put(representative(source), representative(variable));
        }
    }

    private Object representative(Object variable) {
        while (sameAs.containsKey(variable)) variable = sameAs.get(variable);
        return variable;
    }

    /** The type itself, or the nearest of the library's that a student's class extends. */
    private TypeElement libraryTypeOf(TypeMirror type) {
        while (type != null && type.getKind() == TypeKind.DECLARED) {
            TypeElement element = (TypeElement) ((DeclaredType) type).asElement();
            if (isLibrary(element)) return element;
            type = element.getSuperclass();
        }
        return null;
    }

    private Set<String> supertypesOf(TypeElement type) {
        if (supertypes.containsKey(type)) return supertypes.get(type);
        Set<String> names = new LinkedHashSet<>();
        for (TypeMirror direct : task.getTypes().directSupertypes(type.asType())) {
            if (!(task.getTypes().asElement(direct) instanceof TypeElement element)) continue;
            names.add(element.getQualifiedName().toString());
            names.addAll(supertypesOf(element));
        }
        supertypes.put(type, names);
        return names;
    }

    static boolean isLibrary(TypeElement type) {
        String name = type.getQualifiedName().toString();
        return name.contains(".") && !isOurs(name) && isNamedFromPackage(type);
    }

    private static boolean isOurs(String name) {
        return name.startsWith(Plan.PACKAGE + ".") || name.startsWith("fairmark.");
    }

    /** A class inside a local one has a dotted name that starts with no package. */
    private static boolean isNamedFromPackage(Element type) {
        while (type instanceof TypeElement) type = type.getEnclosingElement();
        return type instanceof PackageElement;
    }

    private TreePath child(Tree node) {
        return new TreePath(getCurrentPath(), node);
    }
}
