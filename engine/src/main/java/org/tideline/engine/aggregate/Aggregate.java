package org.tideline.engine.aggregate;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.operator.Condition;

/**
 * A call bound to its function.
 *
 * @param argument null for a plain {@code COUNT(*)}, which reads the row count that every accumulator keeps
 */
record Aggregate(AggregateFunction function, @Nullable Expression argument) {
    /** Rows that fail the filter count as NULL, which every function skips. */
    Aggregate filtered(@Nullable Expression filter) {
        return filter == null
                ? this
                : new Aggregate(function, new Filtered(new Condition(filter), requireNonNull(argument)));
    }

    private record Filtered(Condition filter, Expression value) implements Expression {
        @Override
        public Type type() {
            return value.type();
        }

        @Override
        public boolean evaluate(Row row, Cell result) {
            return filter.holds(row, result) && value.evaluate(row, result);
        }
    }
}
