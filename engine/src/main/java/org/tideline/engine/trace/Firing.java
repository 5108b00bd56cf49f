package org.tideline.engine.trace;

/** Why a window fired. */
public enum Firing {
    /** On an EMIT tick, before its end. */
    EARLY,
    /** Time reached its end, or a count window filled. */
    ON_TIME,
    /** A row came after its end, within the allowed lateness. */
    LATE
}
