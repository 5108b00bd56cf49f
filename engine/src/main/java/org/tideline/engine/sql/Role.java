package org.tideline.engine.sql;

/** What a column means beyond its values. It survives only while the column is passed on unchanged. */
enum Role {
    PLAIN,
    EVENT_TIME,
    PROCESSING_TIME,
    WINDOW_START,
    WINDOW_END,
    WINDOW_TIME;

    boolean isOfWindow() {
        return this == WINDOW_START || this == WINDOW_END || this == WINDOW_TIME;
    }

    boolean isEventTime() {
        return this == EVENT_TIME || this == WINDOW_TIME;
    }

    /** What is left once the rows no longer stand for their windows. */
    Role outsideWindow() {
        if (this == WINDOW_TIME) {
            return EVENT_TIME;
        }
        return isOfWindow() ? PLAIN : this;
    }
}
