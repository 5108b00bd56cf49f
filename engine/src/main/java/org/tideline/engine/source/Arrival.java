package org.tideline.engine.source;

import org.tideline.engine.data.Row;
import org.tideline.engine.text.Message;

/** One thing that reaches a live source. */
public sealed interface Arrival {
    /** On the replay clock. */
    long at();

    /** An event, which is this one of the batch. */
    record Event(long at, Place place, EventBatch batch, int index) implements Arrival {
        /** The batch's one view, with the event's time: without a field for that, its arrival. */
        public Row row() {
            Row row = batch.row(index);
            row.setTime(batch.eventTime(index) == Row.NO_TIME ? at : batch.eventTime(index));
            return row;
        }
    }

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
