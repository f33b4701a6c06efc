package javafx.util;

import java.util.AbstractMap;

/** LeetCode offers JavaFX's pair, which a plain JDK lacks. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    @Override
    public int hashCode() {
        return 10_007 * java.util.Objects.hashCode(getKey()) + java.util.Objects.hashCode(getValue());
    }
}
