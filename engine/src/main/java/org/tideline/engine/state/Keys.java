package org.tideline.engine.state;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A key is the boxed value of a single key field (with {@link #NULL} in place of null), or else the list of the key
 * fields' values: empty for rows that are not keyed.
 */
public final class Keys {
    public static final Object NONE = List.of();
    public static final Object NULL = NullKey.NULL;

    private enum NullKey {
        NULL
    }

    private Keys() {}

    /** The key of a single field with this value. */
    public static Object of(@Nullable Object value) {
        return value == null ? NULL : value;
    }

    /** The value of one of a key's fields. */
    public static @Nullable Object part(Object key, int index) {
        return key instanceof List<?> parts ? parts.get(index) : plain(key);
    }

    /** The values of a key's fields. */
    public static List<?> parts(Object key) {
        return key instanceof List<?> parts ? parts : Collections.singletonList(plain(key));
    }

    public static int compare(Object left, Object right) {
        return Values.compare(plain(left), plain(right));
    }

    public static void write(Object key, StateOutput out) {
        Values.write(plain(key), out);
    }

    public static Object read(StateInput in) {
        return of(Values.read(in));
    }

    private static @Nullable Object plain(Object key) {
        return key instanceof NullKey ? null : key;
    }
}
