package fairmark.compiler;

import com.sun.source.tree.*;
import fairmark.compiler.Names.Imported;
import fairmark.wire.Json;
import java.util.Collection;
import java.util.Set;

/** Describes a type as it is written, in the kinds that every language shares. */
record TypeOutlines(Unit unit, Names names, Set<String> typeParameters) {
    Json of(Tree type) {
        if (type == null) return outline("void", "void");
        String text = type.toString();
        if (type instanceof ArrayTypeTree array) return outline("list", text).with("element", of(array.getType()));
        if (type instanceof AnnotatedTypeTree annotated) return of(annotated.getUnderlyingType());
        if (type instanceof WildcardTree wildcard) {
            return wildcard.getBound() == null ? outline("any", text) : of(wildcard.getBound());
        }
        if (type instanceof ParameterizedTypeTree generic) {
            Json outline = of(generic.getType()).with("text", text);
            boolean hasElement = outline.text("kind").equals("list") && generic.getTypeArguments().size() == 1;
            return hasElement ? outline.with("element", of(generic.getTypeArguments().get(0))) : outline;
        }
        String kind = kindOf(text);
        return kind.equals("list")
            ? outline(kind, text).with("element", outline("any", "Object"))
            : outline(kind, text);
    }

    private String kindOf(String name) {
        if (typeParameters.contains(name)) return "type-parameter";
        return switch (name.replaceFirst("^java\\.lang\\.", "")) {
            case "byte",
                "short",
                "int",
                "long",
                "float",
                "double",
                "Byte",
                "Short",
                "Integer",
                "Long",
                "Float",
                "Double",
                "Number" -> "number";
            case "char", "Character", "String" -> "string";
            case "boolean", "Boolean" -> "boolean";
            case "void" -> "void";
            case "Object" -> "any";
            default -> isCollection(name) ? "list" : "class";
        };
    }

    private boolean isCollection(String name) {
        Class<?> type = names.resolve(unit, name) instanceof Imported library ? library.type() : Library.find(name);
        return type != null && Collection.class.isAssignableFrom(type);
    }

    private static Json outline(String kind, String text) {
        return Json.of("kind", kind).with("text", text);
    }
}
