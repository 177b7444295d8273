package fairmark.wire;

import java.util.Arrays;
import java.util.Collection;
import java.util.Map;

/** Writes ASCII straight into bytes, which spares a JVM that has just started the copying and encoding of a String. */
final class JsonWriter {
    private byte[] bytes = new byte[1024];
    private int size;

    private JsonWriter() {}

    /** One whole line, whatever was printed before it. */
    static byte[] line(String start, Json object) {
        JsonWriter writer = new JsonWriter();
        writer.plain("\n" + start);
        writer.value(object);
        writer.put('\n');
        return Arrays.copyOf(writer.bytes, writer.size);
    }

    private void value(Object value) {
        if (value instanceof String text) {
            quote(text);
        } else if (value instanceof Json object) {
            put('{');
            for (Map.Entry<String, Object> field : object.fields().entrySet()) {
                quote(field.getKey());
                put(':');
                value(field.getValue());
                put(',');
            }
            close('}');
        } else if (value instanceof Collection<?> items) {
            put('[');
            for (Object item : items) {
                value(item);
                put(',');
            }
            close(']');
        } else {
            plain(String.valueOf(value));
        }
    }

    private void close(char bracket) {
        if (bytes[size - 1] == ',') size--;
        put(bracket);
    }

    private void quote(String text) {
        put('"');
        for (int index = 0; index < text.length(); index++) {
            char c = text.charAt(index);
            if (c == '"' || c == '\\' || c == '\n') {
                put('\\');
                put(c == '\n' ? 'n' : c);
            } else if (c < ' ' || c > '~') plain("\\u" + Integer.toHexString(0x10000 | c).substring(1));
            else put(c);
        }
        put('"');
    }

    private void plain(String text) {
        for (int index = 0; index < text.length(); index++) put(text.charAt(index));
    }

    private void put(char c) {
        if (size == bytes.length) bytes = Arrays.copyOf(bytes, size * 2);
        bytes[size++] = (byte) c;
    }
}
