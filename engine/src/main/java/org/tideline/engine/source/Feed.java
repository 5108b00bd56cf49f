package org.tideline.engine.source;

import org.jspecify.annotations.Nullable;

/** One pass over a live input, as it comes or as it was recorded. It never blocks. */
public interface Feed extends AutoCloseable {
    /** Null if nothing is waiting. */
    @Nullable
    Arrival next();

    /** While nothing is waiting: nothing will arrive before this time. {@link Times#NEVER} if nothing ever will. */
    long silentUntil();

    /** From 0 to 1. */
    double progress();

    @Override
    void close();
}
