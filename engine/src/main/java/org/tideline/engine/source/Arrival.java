package org.tideline.engine.source;

import org.tideline.engine.text.Message;

/** One thing that reaches a live source. */
public sealed interface Arrival {
    /** On the replay clock. */
    long at();

    /** An event, which is this one of the batch. */
    record Event(long at, Place place, EventBatch batch, int index) implements Arrival {}

    /** A record that is not an event. */
    record Invalid(long at, Place place, Message reason, String text) implements Arrival {}

    /** News of the input itself. A source without partitions of its own has the one partition 0. */
    record Mark(long at, Sign sign, int partition, long offset) implements Arrival {}

    /** What a mark says. */
    enum Sign {
        /** The partition is read from this offset on. */
        OPENED,
        /** The partition has no more to give, though others have. */
        FINISHED,
        /** The input has no more to give. */
        ENDED,
        /** The run was stopped here, and its clock with it. */
        STOPPED
    }
}
