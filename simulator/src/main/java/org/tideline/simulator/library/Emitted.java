package org.tideline.simulator.library;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Change;
import org.tideline.engine.data.Row;

/**
 * A row that left a node.
 *
 * @param at the clock at that moment, in epoch milliseconds
 * @param time its event time, if it has one
 * @param fields in order, as {@code Long}, {@code Double}, {@code Boolean}, {@code String}, {@code Instant},
 *     {@code List}, {@code Map} or null
 */
public record Emitted(Change change, long at, @Nullable Long time, Map<String, @Nullable Object> fields) {
    static Emitted of(long at, Row row) {
        return new Emitted(row.change(), at, row.time() == Row.NO_TIME ? null : row.time(), row.byName());
    }

    public @Nullable Object get(String field) {
        if (!fields.containsKey(field)) {
            throw Harness.unknown("field.unknown", field, fields.keySet());
        }
        return fields.get(field);
    }
}
