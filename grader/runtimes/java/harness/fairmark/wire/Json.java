package fairmark.wire;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A JSON object. Its values are null, Boolean, Number, String, List and Json. */
public final class Json {
    private final Map<String, Object> fields = new LinkedHashMap<>();

    public static Json of(String name, Object value) {
        return new Json().with(name, value);
    }

    public Json with(String name, Object value) {
        fields.put(name, value);
        return this;
    }

    /** Leaves the field out where the value is null. */
    public Json withAny(String name, Object value) {
        return value == null ? this : with(name, value);
    }

    public Object get(String name) {
        return fields.get(name);
    }

    public String text(String name) {
        return (String) get(name);
    }

    public long number(String name) {
        return ((Number) get(name)).longValue();
    }

    public boolean flag(String name) {
        return Boolean.TRUE.equals(get(name));
    }

    public Json object(String name) {
        return (Json) get(name);
    }

    /** Empty where the field is absent. */
    public <T> List<T> list(String name, Class<T> type) {
        List<T> items = new ArrayList<>();
        if (get(name) instanceof List<?> list) {
            for (Object item : list) items.add(type.cast(item));
        }
        return items;
    }

    /** One line of ASCII. */
    @Override
    public String toString() {
        StringBuilder out = new StringBuilder();
        write(this, out);
        return out.toString();
    }

    private static void write(Object value, StringBuilder out) {
        if (value instanceof String text) {
            quote(text, out);
        } else if (value instanceof Json object) {
            out.append('{');
            for (Map.Entry<String, Object> field : object.fields.entrySet()) {
                out.append('"').append(field.getKey()).append("\":");
                write(field.getValue(), out);
                out.append(',');
            }
            close(out, '}');
        } else if (value instanceof Collection<?> items) {
            out.append('[');
            for (Object item : items) {
                write(item, out);
                out.append(',');
            }
            close(out, ']');
        } else {
            out.append(value);
        }
    }

    private static void close(StringBuilder out, char bracket) {
        if (out.charAt(out.length() - 1) == ',') out.setLength(out.length() - 1);
        out.append(bracket);
    }

    private static void quote(String text, StringBuilder out) {
        out.append('"');
        for (char c : text.toCharArray()) {
            if (c == '"' || c == '\\') out.append('\\').append(c);
            else if (c == '\n') out.append("\\n");
            else if (c < ' ' || c > '~') out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            else out.append(c);
        }
        out.append('"');
    }
}
