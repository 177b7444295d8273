import java.util.*;

/** What the rehearsal's tests are run on. */
public class Sample {
    static List<String> words(String text) {
        if (text.isEmpty()) throw new IllegalArgumentException("There are no words.");
        return new ArrayList<>(List.of(text.split(" ")));
    }
}
