package org.tideline.engine.pipeline;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object whose members are reached by paths such as {@code watermark.delay}. Its values are as {@link Json}
 * reads them, and keep their order.
 */
public record PropertyTree(Map<String, @Nullable Object> members) {
    public static final PropertyTree EMPTY = new PropertyTree(Map.of());

    public PropertyTree {
        members = Collections.unmodifiableMap(new LinkedHashMap<>(members));
    }

    /** The tree of a JSON object; an empty one for any other value. */
    public static PropertyTree of(@Nullable Object json) {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        if (json instanceof Map<?, ?> object) {
            object.forEach((name, value) -> members.put((String) name, value));
        }
        return new PropertyTree(members);
    }

    public @Nullable Object get(String path) {
        int dot = path.indexOf('.');
        return dot < 0
                ? members.get(path)
                : of(members.get(path.substring(0, dot))).get(path.substring(dot + 1));
    }

    /** Sets a value. Null removes it, and with it any object that is left empty. */
    public PropertyTree with(String path, @Nullable Object value) {
        int dot = path.indexOf('.');
        if (dot >= 0) {
            String outer = path.substring(0, dot);
            PropertyTree inner = of(members.get(outer)).with(path.substring(dot + 1), value);
            return with(outer, inner.members.isEmpty() ? null : inner.members);
        }
        Map<String, @Nullable Object> changed = new LinkedHashMap<>(members);
        if (value == null) {
            changed.remove(path);
        } else {
            changed.put(path, value);
        }
        return new PropertyTree(changed);
    }
}
