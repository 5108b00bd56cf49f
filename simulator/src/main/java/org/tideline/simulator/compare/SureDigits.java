package org.tideline.simulator.compare;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;

/** The last bits of a DOUBLE sum depend on the order in which it was added up, so results are compared without them. */
public final class SureDigits {
    private static final long SURE_BITS = -1L << 14;

    private SureDigits() {}

    public static List<@Nullable Object> of(Row row) {
        List<@Nullable Object> values = new ArrayList<>(row.values());
        values.replaceAll(value -> value instanceof Double real
                ? (Object) ((Double.doubleToLongBits(real) - SURE_BITS / 2) & SURE_BITS)
                : value);
        return values;
    }
}
