package fairmark.compiler;

import com.sun.source.tree.*;
import java.util.*;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/** What a student added to a class, such as clear() or a capacity, which their other code needs of its substitute. */
final class Extras {

    private Extras() {}

    /** The added members as source for the substitute's body, working on the substitute's list. */
    static String of(ClassTree replaced, ClassTree substitute) {
        Set<String> present = new HashSet<>();
        for (Tree member : substitute.getMembers()) present.add(signatureOf(member));
        VariableTree ownList = listOf(replaced);
        StringBuilder source = new StringBuilder();
        boolean addsConstructor = false;
        for (Tree member : replaced.getMembers()) {
            if (member == ownList || present.contains(signatureOf(member))) continue;
            if (member instanceof VariableTree field) source.append(declarationOf(field));
            if (!(member instanceof MethodTree method) || method.getName().contentEquals("main")) continue;
            if (method.getReturnType() != null) source.append(method);
            else if (!method.getParameters().isEmpty()) {
                source.append(constructor(substitute, method.getParameters().toString()));
                addsConstructor = true;
            }
        }
        if (addsConstructor && !present.contains("<init>/0")) source.append(constructor(substitute, ""));

        String text = source.toString();
        VariableTree list = listOf(substitute);
        if (ownList != null && list != null) text = renamed(text, ownList.getName(), list.getName());
        return withTypeParametersOf(substitute, replaced, text);
    }

    /** The student's throws clause for this method. Catching a checked exception that nothing throws is an error. */
    static String throwsClauseFor(MethodTree method, ClassTree replaced) {
        for (Tree member : replaced.getMembers()) {
            if (member instanceof MethodTree own && signatureOf(own).equals(signatureOf(method))) {
                return own.getThrows().isEmpty() ? "" : "throws " + own.getThrows() + " ";
            }
        }
        return "";
    }

    /** Rewrites source from the replaced class in the substitute's type parameters. */
    static String withTypeParametersOf(ClassTree substitute, ClassTree replaced, String text) {
        List<? extends TypeParameterTree> from = replaced.getTypeParameters();
        List<? extends TypeParameterTree> to = substitute.getTypeParameters();
        for (int index = 0; index < Math.min(from.size(), to.size()); index++) {
            text = renamed(text, from.get(index).getName(), to.get(index).getName());
        }
        return text;
    }

    /** Never final, since the constructors that would assign it are not kept. */
    private static String declarationOf(VariableTree field) {
        String scope = field.getModifiers().getFlags().contains(Modifier.STATIC) ? "static " : "";
        String value = field.getInitializer() == null ? "" : " = " + field.getInitializer();
        return scope + field.getType() + " " + field.getName() + value + ";";
    }

    private static String constructor(ClassTree type, String parameters) {
        return "public " + type.getSimpleName() + "(" + parameters + ") {}";
    }

    private static String signatureOf(Tree member) {
        if (member instanceof MethodTree method) return method.getName() + "/" + method.getParameters().size();
        return member instanceof VariableTree field ? field.getName().toString() : "";
    }

    private static VariableTree listOf(ClassTree type) {
        for (Tree member : type.getMembers()) {
            if (member instanceof VariableTree field && field.getType().toString().contains("List")) return field;
        }
        return null;
    }

    private static String renamed(String text, CharSequence from, CharSequence to) {
        return text.replaceAll("\\b" + Pattern.quote(from.toString()) + "\\b", to.toString());
    }
}
