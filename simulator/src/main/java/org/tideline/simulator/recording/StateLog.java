package org.tideline.simulator.recording;

import org.tideline.engine.state.StateSize;
import org.tideline.simulator.recording.columns.Budget;
import org.tideline.simulator.recording.columns.Series;

/** The size of a node's keyed state, as it was measured on the heap. {@link Recording#measuredSteps} says when. */
public record StateLog(Series entries, Series timers, Series serialisedBytes) {
    StateLog(Budget budget) {
        this(new Series(budget, 0), new Series(budget, 0), new Series(budget, 0));
    }

    /** The last measurement at or before this step. */
    public StateSize at(int step) {
        return new StateSize(entries.at(step), timers.at(step), serialisedBytes.at(step));
    }

    void set(int step, StateSize size) {
        entries.set(step, size.entries());
        timers.set(step, size.timers());
        serialisedBytes.set(step, size.serialisedBytes());
    }
}
