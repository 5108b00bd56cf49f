package org.tideline.simulator.recording;

/** The kinds of {@link Deed}. */
public enum Act {
    RECEIVED,
    TIMER_SET,
    TIMER_MOVED,
    TIMER_DELETED,
    TIMER_FIRED,
    VALUE_CHANGED,
    HELD,
    RELEASED,
    DROPPED,
    /** A row is one of those that make the row which is emitted next. */
    USED,
    MATCH_GREW,
    MATCH_ENDED,
    EMITTED;

    /** Whether a timer waits from then on. */
    public boolean setsTimer() {
        return this == TIMER_SET || this == TIMER_MOVED;
    }

    public boolean isOfTimer() {
        return setsTimer() || this == TIMER_DELETED || this == TIMER_FIRED;
    }

    public boolean isOfMatch() {
        return this == MATCH_GREW || this == MATCH_ENDED;
    }
}
