package fairmark.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import fairmark.wire.Json;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Lists who calls whom in the student's own files, and what each is written with. */
final class Routines extends TreePathScanner<Void, Findings> {

    private record Routine(String id, List<Json> calls, Map<String, Json> constructs) {}

    /** `on` is null where no override can run in the callee's place. */
    private record Reference(Routine from, Element callee, TypeElement on, Json location) {}

    private final JavacTask task;
    private final Trees trees;
    private final Map<Tree, Routine> routines = new HashMap<>();
    private final Map<Element, Routine> declared = new LinkedHashMap<>();
    private final List<Reference> references = new ArrayList<>();
    private final Map<TypeElement, Set<TypeElement>> lineages = new HashMap<>();

    Routines(JavacTask task) {
        this.task = task;
        trees = Trees.instance(task);
    }

    static String idAround(TreePath place, Trees trees) {
        TreePath routine = around(place);
        CompilationUnitTree file = place.getCompilationUnit();
        long start = trees.getSourcePositions().getStartPosition(file, routine.getLeaf());
        // A constructor that the compiler writes starts where its class does.
        return Javac.indexOf(file.getSourceFile()) + ":" + start + ":" + routine.getLeaf().getKind();
    }

    /** A method, a field that holds a function, or a class for its other initialisers. */
    private static TreePath around(TreePath place) {
        while (place.getParentPath() != null && !isRoutine(place)) place = place.getParentPath();
        return place;
    }

    private static boolean isRoutine(TreePath place) {
        Tree node = place.getLeaf();
        if (node instanceof MethodTree || node instanceof ClassTree) return true;
        if (!(node instanceof VariableTree field) || !(place.getParentPath().getLeaf() instanceof ClassTree)) return false;
        Tree value = field.getInitializer();
        return value instanceof LambdaExpressionTree || value instanceof MemberReferenceTree || (value instanceof NewClassTree made && made.getClassBody() != null);
    }

    @Override
    public Void scan(Tree node, Findings file) {
        if (node == null || node instanceof ImportTree) return null;
        if (getCurrentPath() != null) inspect(new TreePath(getCurrentPath(), node), file);
        return super.scan(node, file);
    }

    /** Call this once every file has been scanned, since a call may lead from one to another. */
    void report() {
        for (Reference each : references) {
            TypeElement declarer = (TypeElement) each.callee.getEnclosingElement();
            boolean isConstructor = each.callee.getKind() == ElementKind.CONSTRUCTOR;
            List<String> others = isConstructor ? startedWith(declarer) : overridesOf(each);
            if (LibraryUses.isLibrary(declarer) && others.isEmpty()) continue;
            Routine target = declared.get(each.callee);
            if (target == null && each.callee instanceof VariableElement) continue;
            Set<TypeElement> owners = isConstructor ? Set.of(declarer) : lineageOf(each.on == null ? declarer : each.on);
            each.from.calls.add(
                Json.of("owners", owners.stream().filter(type -> !LibraryUses.isLibrary(type)).map(Routines::nameOf).toList())
                    .with("name", nameOf(each.callee))
                    .withAny("target", target == null ? null : target.id)
                    .with("others", others)
                    .with("location", each.location)
            );
        }
    }

    private void inspect(TreePath place, Findings file) {
        if (isRoutine(place)) declare(place, file);
        Tree node = place.getLeaf();
        String construct = constructAt(place);
        boolean refers = node instanceof IdentifierTree || node instanceof MemberSelectTree || node instanceof MemberReferenceTree || node instanceof NewClassTree;
        Routine routine = construct != null || refers ? routines.get(around(place).getLeaf()) : null;
        if (routine == null) return;
        if (construct != null) note(routine, construct, place, file);
        if (isLoop(node) && enclosing(place, false) != null) note(routine, "nested-loop", place, file);
        if (!refers) return;

        Element callee = trees.getElement(place);
        if (callee == null || !(callee.getEnclosingElement() instanceof TypeElement declarer)) return;
        if (declarer.getQualifiedName().toString().startsWith("fairmark.")) return;
        if (callee instanceof ExecutableElement || (callee instanceof VariableElement && !LibraryUses.isLibrary(declarer))) {
            references.add(new Reference(routine, callee, receiverOf(place, callee, declarer), file.locate(place)));
        }
    }

    private void declare(TreePath place, Findings file) {
        Element element = trees.getElement(place);
        if (element == null) return;
        Routine routine = new Routine(idAround(place, trees), new ArrayList<>(), new LinkedHashMap<>());
        routines.put(place.getLeaf(), routine);
        declared.put(element, routine);
        boolean isClass = element instanceof TypeElement;
        file.routines.add(
            file.placed(Json.of("id", routine.id), place)
                .with("owner", nameOf(isClass ? element : element.getEnclosingElement()))
                .with("name", isClass ? "" : nameOf(element))
                .with("parameters", element instanceof ExecutableElement method ? method.getParameters().size() : 0)
                .with("isImplicit", isClass || !overriddenInLibrary(element).isEmpty())
                .with("calls", routine.calls)
                .with("constructs", routine.constructs.values())
        );
    }

    private static void note(Routine routine, String construct, TreePath place, Findings file) {
        routine.constructs.computeIfAbsent(construct, kind -> Json.of("kind", kind).with("location", file.locate(place)));
    }

    /** The instrumenter writes a try into what is synchronized, and a break into a loop that only waits. */
    private static String constructAt(TreePath place) {
        Tree node = place.getLeaf();
        return switch (node.getKind()) {
            case FOR_LOOP -> "for";
            case ENHANCED_FOR_LOOP -> "for-each";
            case WHILE_LOOP -> "while";
            case DO_WHILE_LOOP -> "do-while";
            case CONTINUE -> "continue";
            case IF -> "if";
            case CONDITIONAL_EXPRESSION -> "ternary";
            case SWITCH, SWITCH_EXPRESSION -> "switch";
            case LAMBDA_EXPRESSION, MEMBER_REFERENCE -> "lambda";
            case THROW -> "throw";
            case INSTANCE_OF -> "instanceof";
            case TRY -> startsWith(((TryTree) node).getFinallyBlock(), Instrumenter.LOCKS + ".leave") ? null : "try";
            case BREAK -> {
                boolean isOurs = startsWith(place.getParentPath().getLeaf(), Instrumenter.STEPS + ".idle");
                yield !isOurs && isLoop(enclosing(place, ((BreakTree) node).getLabel() == null)) ? "break" : null;
            }
            default -> null;
        };
    }

    private static boolean startsWith(Tree node, String text) {
        return node instanceof BlockTree block && !block.getStatements().isEmpty() && block.getStatements().get(0).toString().startsWith(text);
    }

    private static boolean isLoop(Tree node) {
        return node instanceof ForLoopTree || node instanceof EnhancedForLoopTree || node instanceof WhileLoopTree || node instanceof DoWhileLoopTree;
    }

    /** The nearest loop around a place in its routine, or null. */
    private static Tree enclosing(TreePath place, boolean orSwitch) {
        for (TreePath each = place.getParentPath(); each != null && !isRoutine(each); each = each.getParentPath()) {
            if (isLoop(each.getLeaf()) || (orSwitch && each.getLeaf() instanceof SwitchTree)) return each.getLeaf();
        }
        return null;
    }

    private TypeElement receiverOf(TreePath place, Element callee, TypeElement declarer) {
        if (callee.getKind() != ElementKind.METHOD || callee.getModifiers().contains(Modifier.STATIC)) return null;
        Tree node = place.getLeaf();
        Tree qualifier = node instanceof MemberSelectTree selection ? selection.getExpression() : node instanceof MemberReferenceTree reference ? reference.getQualifierExpression() : null;
        if (qualifier instanceof IdentifierTree word && word.getName().contentEquals("super")) return null;
        if (qualifier == null) {
            for (TreePath each = place; each != null; each = each.getParentPath()) {
                if (each.getLeaf() instanceof ClassTree && trees.getElement(each) instanceof TypeElement type && lineageOf(type).contains(declarer)) return type;
            }
            return declarer;
        }
        TypeMirror type = trees.getTypeMirror(new TreePath(place, qualifier));
        return type != null && task.getTypes().asElement(type) instanceof TypeElement named ? named : declarer;
    }

    /** A call on one of the library's types could reach any toString or compareTo, so it is not followed. */
    private List<String> overridesOf(Reference call) {
        if (call.on == null || LibraryUses.isLibrary(call.on)) return List.of();
        List<String> ids = new ArrayList<>();
        declared.forEach((element, routine) -> {
            if (
                element.getSimpleName().equals(call.callee.getSimpleName()) &&
                element instanceof ExecutableElement method &&
                method.getEnclosingElement() instanceof TypeElement owner &&
                lineageOf(owner).contains(call.on) &&
                task.getElements().overrides(method, (ExecutableElement) call.callee, owner)
            ) ids.add(routine.id);
        });
        return ids;
    }

    /** A class's initialisers, and what the library calls on an object that is made to be a function. */
    private List<String> startedWith(TypeElement type) {
        if (!declared.containsKey(type)) return List.of();
        List<String> ids = new ArrayList<>(List.of(declared.get(type).id));
        for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
            boolean isCallback = overriddenInLibrary(method).stream().anyMatch(above -> nameOf(type).isEmpty() || above.getAnnotation(FunctionalInterface.class) != null);
            if (isCallback && declared.containsKey(method)) ids.add(declared.get(method).id);
        }
        return ids;
    }

    /** The library's types that have a method which this one overrides. */
    private List<TypeElement> overriddenInLibrary(Element member) {
        List<TypeElement> types = new ArrayList<>();
        if (!(member instanceof ExecutableElement method) || !method.getModifiers().contains(Modifier.PUBLIC)) return types;
        TypeElement owner = (TypeElement) method.getEnclosingElement();
        for (TypeElement above : lineageOf(owner)) {
            if (!LibraryUses.isLibrary(above)) continue;
            for (Element other : above.getEnclosedElements()) {
                if (other.getSimpleName().equals(method.getSimpleName()) && other instanceof ExecutableElement theirs && task.getElements().overrides(method, theirs, owner)) types.add(above);
            }
        }
        return types;
    }

    private Set<TypeElement> lineageOf(TypeElement type) {
        if (lineages.containsKey(type)) return lineages.get(type);
        Set<TypeElement> lineage = new LinkedHashSet<>(List.of(type));
        lineages.put(type, lineage);
        List<TypeMirror> parents = new ArrayList<>(type.getInterfaces());
        parents.add(0, type.getSuperclass());
        for (TypeMirror parent : parents) {
            if (task.getTypes().asElement(parent) instanceof TypeElement above) lineage.addAll(lineageOf(above));
        }
        return lineage;
    }

    private static String nameOf(Element element) {
        return element.getSimpleName().toString().replace("<init>", "constructor");
    }
}
