package org.tideline.engine.aggregate;

import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;

/** One aggregate. Its places in a new accumulator are zero or null. */
interface AggregateFunction {
    Type resultType();

    /** Takes in a value that is not NULL; {@code sign} is 1, or -1 to retract it. */
    void add(Accumulator accumulator, Cell value, int sign);

    /** Takes in what another accumulator holds, and shares nothing mutable with it. */
    void merge(Accumulator into, Accumulator from);

    void writeResult(Accumulator accumulator, Row target, int field);

    /** Serialises its objects, if it has any. Words are taken care of. */
    default void writeObjects(Accumulator accumulator, StateOutput out) {}

    default void readObjects(Accumulator accumulator, StateInput in) {}
}
