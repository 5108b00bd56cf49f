package org.tideline.engine.source;

import java.util.BitSet;
import org.tideline.engine.text.Message;

/** The events of a source that is fed over time. Reading them opens no connection: whoever starts a run does that. */
public interface LiveData extends SourceData {
    /** Starts reading. Fields that are not wanted are left NULL. */
    Feed feed(BitSet wanted);

    /** Whether the input has partitions of its own, as a topic has. */
    boolean hasPartitions();

    /** What to call a record in a message. */
    Message describe(Place place);

    /** The events alone. */
    @Override
    default EventReader open(BitSet wanted) {
        return new FeedReader(feed(wanted), schema());
    }
}
