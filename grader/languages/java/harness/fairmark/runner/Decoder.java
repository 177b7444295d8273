package fairmark.runner;

import fairmark.guest.Disk;
import fairmark.wire.Json;
import java.math.BigInteger;
import java.util.*;

/** Reads a request's arguments and files. Fitting an argument to its parameter comes later, in Conversion. */
final class Decoder {

    private final Values values;
    private final Session session;

    Decoder(Values values, Session session) {
        this.values = values;
        this.session = session;
    }

    static List<Disk.DataFile> filesOf(Json options, String field) {
        List<Disk.DataFile> files = new ArrayList<>();
        for (Json file : options.list(field, Json.class)) {
            files.add(
                new Disk.DataFile(file.text("name"), file.text("text"), file.flag("binary"), file.flag("anyName"), file.flag("exact"))
            );
        }
        return files;
    }

    List<Object> decode(List<?> args) throws Fault {
        List<Object> decoded = new ArrayList<>();
        for (Object arg : args) {
            decoded.add(arg instanceof List<?> items ? decode(items) : arg instanceof Json tagged ? decode(tagged) : arg);
        }
        return decoded;
    }

    private Object decode(Json tagged) throws Fault {
        return switch (tagged.text("tag")) {
            case "graphics" -> new Conversion.Held(session.screen().graphics());
            case "target" -> new Conversion.Held(values.find(tagged.get("target")));
            case "integer" -> new BigInteger(tagged.text("digits"));
            case "undefined" -> null;
            case "record" -> {
                Map<String, Object> byName = new LinkedHashMap<>();
                for (List<?> entry : tagged.list("entries", List.class)) byName.put((String) entry.get(0), decode(entry).get(1));
                yield new Conversion.Fields(byName);
            }
            default -> Double.valueOf(tagged.text("tag"));
        };
    }
}
