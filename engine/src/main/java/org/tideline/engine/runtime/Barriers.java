package org.tideline.engine.runtime;

import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.time.Times;

/**
 * When checkpoints are due: at each multiple of the interval on the replay clock, after all else in that millisecond,
 * unless nothing has happened since the last.
 */
final class Barriers {
    private final long everyMillis;
    private long count;
    private long lastTime = Long.MIN_VALUE;

    /** With an interval of 0 there are none. */
    Barriers(long everyMillis) {
        this.everyMillis = everyMillis;
    }

    /** None comes before this. */
    long earliest(long now) {
        return everyMillis == 0 ? Times.NEVER : Times.nextMultiple(Math.max(now, lastTime + 1), everyMillis);
    }

    boolean isDueBefore(long nextStep, long now) {
        return now > lastTime && nextStep != Times.NEVER && earliest(now) < nextStep;
    }

    /** Gives the new barrier's number, counting from 1. */
    long pass(long now) {
        lastTime = now;
        return ++count;
    }

    void snapshot(StateOutput out) {
        out.writeLong(count);
        out.writeLong(lastTime);
    }

    void restore(StateInput in) {
        count = in.readLong();
        lastTime = in.readLong();
    }
}
