package fairmark.wire;

import java.util.ArrayList;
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

    Map<String, Object> fields() {
        return fields;
    }
}
