package org.tideline.engine.operator;

import org.tideline.engine.data.Row;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;

/**
 * A node at work. All calls come on one thread: it is made, opened, either begun or restored, called for rows and
 * timers, and closed. What it keeps for a key must be in the keyed state of its context.
 */
public interface Operator extends AutoCloseable {
    /** The row is valid only during the call. */
    void onRow(int input, Row row);

    /**
     * A chance to use a {@link Prefetcher}, which must change nothing. If it says false, the rows' keys are looked up in
     * all its tables.
     */
    default boolean foresee(int input, Upcoming rows) {
        return false;
    }

    /** Takes hold of whatever {@link #close} lets go. */
    default void open() {}

    /** In the first step of a run, with the clock at the run's first arrival; downstream nodes first. */
    default void begin() {}

    /**
     * Whether the watermarks and idleness of the inputs become the node's own. If not, only the final watermark does,
     * and the operator sends others through its context.
     */
    default boolean followsInputWatermarks() {
        return true;
    }

    /** Whether it combines rows before they are sent to their keys' subtasks, so that fewer arrive there. */
    default boolean combinesLocally() {
        return false;
    }

    /** The windows that hold rows and have not reached their end. This reads all of the node's state. */
    default long countOpenWindows() {
        return 0;
    }

    /** Writes what it keeps besides keyed state. Called between steps. */
    default void snapshot(StateOutput out) {}

    default void restore(StateInput in) {}

    @Override
    default void close() {}
}
