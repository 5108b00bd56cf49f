package org.tideline.engine.expression;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.term.Evaluator;

/** A type-checked expression. It holds no state, so threads may share it. */
public interface Expression extends Evaluator {
    Type type();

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
