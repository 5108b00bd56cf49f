package org.tideline.engine.checkpoint;

import org.tideline.engine.operator.Sinks;

/** Sinks that pass their rows on at once, as those of a live run do. */
public interface Outlet extends Sinks {
    /** Returns when all rows so far are safe where they went, so that a checkpoint may count them as delivered. */
    void confirm();
}
