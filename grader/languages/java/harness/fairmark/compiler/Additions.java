package fairmark.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import fairmark.compiler.Javac.Complaint;
import java.io.*;
import java.util.*;
import java.util.function.Predicate;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.*;

/** Tells a part of the library that came after this JDK from a name that no JDK has, which is the student's mistake. */
final class Additions {

    /** `member` is null for a class, and `parameters` for anything but a method or constructor. */
    record Addition(int release, String owner, String member, List<String> parameters) {
        String describe() {
            String type = owner.replaceFirst("^([a-z0-9]+\\.)+", "");
            if (member == null) return "the class " + owner;
            if (member.equals("<init>")) return "this constructor of " + type;
            return type + "." + member + (parameters == null ? "" : "(" + String.join(", ", parameters) + ")");
        }
    }

    static final List<Addition> LATER = read();

    private final JavacTask task;
    private final Trees trees;

    Additions(JavacTask task) {
        this.task = task;
        trees = Trees.instance(task);
    }

    /** A class that the file names in full or has imported, or null. */
    static Addition classNamed(String name, List<String> imports) {
        for (Addition each : LATER) {
            if (each.member != null || !("." + each.owner).endsWith("." + name)) continue;
            String home = each.owner.substring(0, each.owner.lastIndexOf('.'));
            boolean isVisible = imports.contains(each.owner) || imports.contains(home + ".*");
            if (isVisible || each.owner.equals(name) || home.equals("java.lang")) return each;
        }
        return null;
    }

    /** The member that the code at an error asks for, or null. The file has been analysed. */
    Addition memberAt(CompilationUnitTree file, Complaint error) {
        TreePath path = pathTo(file, error);
        if (path == null) return null;
        // Where the old library has one method of that name, javac blames the argument.
        if (error.code().endsWith("prob.found.req")) return calledBy(path.getParentPath());
        if (!error.code().matches(".*(cant\\.resolve|cant\\.apply|invalid\\.mref).*")) return null;
        Tree node = path.getLeaf();
        if (node instanceof NewClassTree) return calledBy(path);
        if (path.getParentPath().getLeaf() instanceof MethodInvocationTree call && call.getMethodSelect() == node) {
            return calledBy(path.getParentPath());
        }
        if (node instanceof MemberReferenceTree reference && error.message().contains("cannot find symbol")) {
            return find(typeOf(path, reference.getQualifierExpression()), reference.getName(), each -> true);
        }
        return node instanceof MemberSelectTree field
            ? find(typeOf(path, field.getExpression()), field.getIdentifier(), each -> each.parameters == null)
            : null;
    }

    private Addition calledBy(TreePath path) {
        if (path.getLeaf() instanceof NewClassTree creation) {
            TypeMirror type = typeOf(path, creation.getIdentifier());
            return find(type, "<init>", each -> takes(each, path, creation.getArguments()));
        }
        if (!(path.getLeaf() instanceof MethodInvocationTree call)) return null;
        Predicate<Addition> fits = each -> takes(each, path, call.getArguments());
        if (call.getMethodSelect() instanceof MemberSelectTree method) {
            return find(typeOf(path, method.getExpression()), method.getIdentifier(), fits);
        }
        String name = call.getMethodSelect().toString();
        for (TreePath outer = path; outer != null; outer = outer.getParentPath()) {
            if (!(outer.getLeaf() instanceof ClassTree) || trees.getElement(outer) == null) continue;
            Addition inherited = find(trees.getElement(outer).asType(), name, fits);
            if (inherited != null) return inherited;
        }
        for (ImportTree line : path.getCompilationUnit().getImports()) {
            if (!line.isStatic() || !(line.getQualifiedIdentifier() instanceof MemberSelectTree imported)) continue;
            Addition found = find(typeNamed(imported.getExpression().toString()), name, fits);
            if (found != null) return found;
        }
        return null;
    }

    private Addition find(TypeMirror receiver, CharSequence name, Predicate<Addition> fits) {
        if (!isKnown(receiver)) return null;
        for (Addition each : LATER) {
            if (each.member == null || !each.member.contentEquals(name)) continue;
            TypeMirror owner = typeNamed(each.owner);
            if (owner != null && task.getTypes().isSubtype(task.getTypes().erasure(receiver), owner) && fits.test(each)) {
                return each;
            }
        }
        return null;
    }

    private boolean takes(Addition method, TreePath call, List<? extends ExpressionTree> arguments) {
        List<String> parameters = method.parameters;
        if (parameters == null) return false;
        boolean mayBeVarargs = !parameters.isEmpty() && parameters.get(parameters.size() - 1).matches(".*(]|\\.)");
        int fixed = parameters.size() - (mayBeVarargs ? 1 : 0);
        if (arguments.size() < fixed || (arguments.size() > fixed && !mayBeVarargs)) return false;
        for (int index = 0; index < fixed; index++) {
            TypeMirror given = typeOf(call, arguments.get(index));
            TypeMirror wanted = typeNamed(parameters.get(index));
            if (isKnown(given) && wanted != null && !task.getTypes().isAssignable(given, wanted)) return false;
        }
        return true;
    }

    private static boolean isKnown(TypeMirror type) {
        return type != null &&
            (type.getKind().isPrimitive() || type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.TYPEVAR);
    }

    /** Null for an array, and for a class that this JDK lacks. */
    private TypeMirror typeNamed(String name) {
        if (name.matches("[a-z]+")) return task.getTypes().getPrimitiveType(TypeKind.valueOf(name.toUpperCase(Locale.ROOT)));
        TypeElement type = task.getElements().getTypeElement(name);
        return type == null ? null : task.getTypes().erasure(type.asType());
    }

    private TypeMirror typeOf(TreePath parent, Tree node) {
        return trees.getTypeMirror(new TreePath(parent, node));
    }

    private TreePath pathTo(CompilationUnitTree file, Complaint error) {
        SourcePositions positions = trees.getSourcePositions();
        TreePath[] found = { null };
        new TreePathScanner<Void, Void>() {
            @Override
            public Void scan(Tree node, Void none) {
                boolean isIt = node instanceof ExpressionTree &&
                    positions.getStartPosition(file, node) == error.start() &&
                    positions.getEndPosition(file, node) == error.end();
                if (isIt) found[0] = new TreePath(getCurrentPath(), node);
                return isIt ? null : super.scan(node, none);
            }
        }.scan(new TreePath(file), null);
        return found[0];
    }

    private static List<Addition> read() {
        try (InputStream table = Additions.class.getResourceAsStream("additions.txt")) {
            return new String(table.readAllBytes(), UTF_8).lines()
                .filter(line -> !line.startsWith("#"))
                .map(Additions::parse)
                .filter(each -> each.release > Runtime.version().feature())
                .toList();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static Addition parse(String line) {
        List<String> parts = List.of(line.split("[ (,)]"));
        return new Addition(
            Integer.parseInt(parts.get(0)),
            parts.get(1),
            parts.size() > 2 ? parts.get(2) : null,
            line.endsWith(")") ? parts.subList(3, parts.size()) : null
        );
    }
}
