package org.tideline.engine.operator;

/** What a run counts for each node. */
public enum Tally {
    EVENTS,
    INVALID_ROWS,
    FIRINGS,
    LATE_ROWS_DROPPED,
    LATE_ROWS_DIVERTED
}
