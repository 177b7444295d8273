package fairmark.wire;

import java.util.ArrayList;
import java.util.List;

/** Reads what the grader's JSON.stringify wrote: well formed, and without white space. */
public final class JsonReader {
    private final String source;
    private final char[] text;
    private int at;

    private JsonReader(String source) {
        this.source = source;
        text = source.toCharArray();
    }

    public static Json read(String text) {
        return new JsonReader(text).object();
    }

    private Object value() {
        return switch (text[at]) {
            case '{' -> object();
            case '[' -> list();
            case '"' -> string();
            case 't' -> word("true", true);
            case 'f' -> word("false", false);
            case 'n' -> word("null", null);
            default -> number();
        };
    }

    private Json object() {
        Json object = new Json();
        at++;
        while (continuesBefore('}')) {
            String name = string();
            at++;
            object.with(name, value());
        }
        return object;
    }

    private List<Object> list() {
        List<Object> items = new ArrayList<>();
        at++;
        while (continuesBefore(']')) items.add(value());
        return items;
    }

    private boolean continuesBefore(char bracket) {
        char next = text[at];
        if (next == ',' || next == bracket) at++;
        return next != bracket;
    }

    private String string() {
        int start = ++at;
        while (text[at] != '"' && text[at] != '\\') at++;
        if (text[at] == '"') return source.substring(start, at++);
        StringBuilder out = new StringBuilder(source.substring(start, at));
        for (; text[at] != '"'; at++) out.append(text[at] == '\\' ? escaped() : text[at]);
        at++;
        return out.toString();
    }

    private char escaped() {
        char letter = text[++at];
        if (letter != 'u') return "\b\f\n\r\t\"\\/".charAt("bfnrt\"\\/".indexOf(letter));
        at += 4;
        return (char) Integer.parseInt(source.substring(at - 3, at + 1), 16);
    }

    private Object word(String word, Object meaning) {
        at += word.length();
        return meaning;
    }

    private Double number() {
        int start = at;
        while (",]}".indexOf(text[at]) < 0) at++;
        return at == start + 1 ? text[start] - '0' : Double.parseDouble(source.substring(start, at));
    }
}
