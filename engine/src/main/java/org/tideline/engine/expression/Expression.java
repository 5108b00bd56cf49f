package org.tideline.engine.expression;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;

/** A type-checked expression. It holds no state, so threads may share it. */
public interface Expression {
    Type type();

    /**
     * Leaves the value for this row in {@code result}.
     *
     * @return false if the value is NULL; {@code result} then means nothing
     * @throws TidelineException where Flink would fail the job, as on a division by zero
     */
    boolean evaluate(Row row, Cell result);

    /** The value, boxed. */
    default @Nullable Object value(Row row, Cell scratch) {
        return evaluate(row, scratch) ? scratch.boxed(type()) : null;
    }

    /** Writes the value to a field of the same type. */
    default void evaluateInto(Row row, Cell scratch, Row target, int field) {
        if (!evaluate(row, scratch)) {
            target.setNull(field);
        } else if (type().isWord()) {
            target.setWord(field, scratch.word);
        } else {
            target.setObject(field, scratch.object());
        }
    }
}
