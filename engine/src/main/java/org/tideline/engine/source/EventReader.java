package org.tideline.engine.source;

import org.jspecify.annotations.Nullable;

/** One pass over a source's events: by arrival time if the source has one (ties in file order), else in file order. */
public interface EventReader extends AutoCloseable {
    /**
     * The next events, or null after the last. The batch before may be reused from now on.
     *
     * @throws SourceRevised if the data turns out not to be as it was described
     * @throws DataException if it cannot be read
     */
    @Nullable
    EventBatch next();

    /** The share of the data that has been handed out, from 0 to 1. */
    double progress();

    @Override
    void close();
}
