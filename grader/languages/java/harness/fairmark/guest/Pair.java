package fairmark.guest;

import java.util.AbstractMap;

/** javafx.util.Pair, which came with Java 8 and is used by code that has nothing else to do with JavaFX. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
