package org.tideline.engine.state;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.time.Window;

/** One thing that a node keeps for a key, as a person would look at it. */
public sealed interface StateItem {
    /** The name that the operator gave to the table or the timer queue. */
    String name();

    Object key();

    long serialisedBytes();

    /** A table's entry. Its value is boxed as a row's fields are. */
    record Entry(String name, Object key, @Nullable Window window, Object value, long serialisedBytes)
            implements StateItem {}

    /** A timer that has not fired. */
    record PendingTimer(String name, Object key, long time, boolean eventTime, long serialisedBytes)
            implements StateItem {}
}
