package org.tideline.simulator.recording;

import java.util.Optional;

/** Something in a recording that can be pointed at and asked about. */
public sealed interface Recorded permits RecordedRow, RecordedWindow, RecordedFiring, Deed {
    NodeLog node();

    /** As {@link Keys} describes it. At a source it is the partition. */
    Object key();

    /** The step in which it arrived, opened or fired. */
    int step();

    /** The same thing in another run of a pipeline, if it has one. */
    Optional<? extends Recorded> in(Recording other);
}
