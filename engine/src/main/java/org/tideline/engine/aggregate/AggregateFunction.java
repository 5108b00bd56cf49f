package org.tideline.engine.aggregate;

import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;

/** One aggregate. Its places in a new accumulator are zero or null. */
interface AggregateFunction {
    Type resultType();

    /** Takes in a value that is not NULL, or takes it out again. */
    void add(Accumulator accumulator, Feed feed);

    /** Takes in what another accumulator holds, or with a {@code sign} of -1 takes it out. They share nothing. */
    void merge(Accumulator into, Accumulator from, int sign);

    void writeResult(Accumulator accumulator, Row target, int field);

    /** Serialises its objects, if it has any. Words are taken care of. */
    default void writeObjects(Accumulator accumulator, StateOutput out) {}

    default void readObjects(Accumulator accumulator, StateInput in) {}
}
