package org.tideline.engine.operator;

import java.util.function.LongConsumer;
import org.tideline.engine.data.Row;

/** An operator without inputs, which the job asks for its events in the order of the replay clock. */
public interface EventSource extends Operator {
    /** When the next event arrives, or {@link Times#NEVER} after the last. */
    long nextArrival();

    /** Sends the next event through the graph. */
    void emitNext();

    /**
     * Sends up to {@code most} events as one {@link Stretch}, if the nodes behind it are calm, and says how many.
     *
     * @param latestArrival of any of them
     * @param belowWatermark one that they must not lead to
     * @param clock is moved to the arrival of the last
     */
    default int emitStretch(int most, long latestArrival, long belowWatermark, LongConsumer clock) {
        return 0;
    }

    /** Looks for events that have been added since its last. */
    void readOn();

    /** Its offset: the number of rows that it has read. */
    long position();

    /** The share of its events that it has read, from 0 to 1. */
    double progress();

    @Override
    default void onRow(int input, Row row) {
        throw new IllegalStateException("A source has no inputs");
    }
}
