package org.tideline.simulator.recording;

import java.util.Map;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.state.StateSize;
import org.tideline.simulator.recording.columns.Budget;
import org.tideline.simulator.recording.columns.Column;

/**
 * Decides when to measure state. Measuring reads all of it, so each step earns the reading of about one entry; a run
 * of classroom size is measured after every step from the credit that it starts with.
 */
final class StateMeter {
    private static final long STARTING_CREDIT = 60_000;
    /** These earn more, or a run of a few thousand events would hardly be measured once its state is large. */
    private static final int EARLY_STEPS = 20_000;

    private static final int EARLY_CREDIT = 40;
    private static final int FIXED_COST = 10;
    private static final int BYTES_PER_CREDIT = 64;

    private final Column measuredSteps;
    private long steps;
    private long credit = STARTING_CREDIT;
    private StateSize latest = StateSize.EMPTY;

    StateMeter(Budget budget) {
        measuredSteps = new Column(budget);
    }

    /** Asked once a step. */
    boolean isDue() {
        credit += steps++ < EARLY_STEPS ? EARLY_CREDIT : 1;
        return credit > 0;
    }

    Map<String, StateSize> measure(Job job, int step) {
        Map<String, StateSize> sizes = job.measureState();
        latest = sizes.values().stream().reduce(StateSize.EMPTY, StateSize::plus);
        credit -= FIXED_COST + latest.entries() + latest.timers() + latest.serialisedBytes() / BYTES_PER_CREDIT;
        measuredSteps.add(step);
        return sizes;
    }

    StateSize latest() {
        return latest;
    }

    Column measuredSteps() {
        return measuredSteps;
    }
}
