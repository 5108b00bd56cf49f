package org.tideline.engine.expression.term;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The boxed values that a function is given for one row. */
public final class Operands {
    private final @Nullable Object[] values;

    Operands(@Nullable Object[] values) {
        this.values = values;
    }

    public int count() {
        return values.length;
    }

    public @Nullable Object nullable(int index) {
        return values[index];
    }

    public List<@Nullable Object> all() {
        return Arrays.asList(values);
    }

    public Object get(int index) {
        return requireNonNull(values[index]);
    }

    public String text(int index) {
        return (String) get(index);
    }

    public String textOr(int index, String absent) {
        return index < values.length ? text(index) : absent;
    }

    /** A position or a length. No text or array is long enough to tell the clamped value from the real one. */
    public int whole(int index) {
        return (int) Math.max(-Integer.MAX_VALUE, Math.min(Integer.MAX_VALUE, (Long) get(index)));
    }

    public int wholeOr(int index, int absent) {
        return index < values.length ? whole(index) : absent;
    }

    public List<?> array(int index) {
        return (List<?>) get(index);
    }
}
