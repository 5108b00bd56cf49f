package org.tideline.engine.expression.term;

import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;

/** Computes one value from a row. */
@FunctionalInterface
public interface Evaluator {
    /**
     * Leaves the value for this row in {@code result}.
     *
     * @return false if the value is NULL; {@code result} then means nothing
     * @throws org.tideline.engine.text.TidelineException where Flink would fail the job, as on a division by zero
     */
    boolean evaluate(Row row, Cell result);
}
