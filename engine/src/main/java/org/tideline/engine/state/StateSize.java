package org.tideline.engine.state;

/** How much keyed state a node holds. */
public record StateSize(long entries, long timers, long serialisedBytes) {
    public static final StateSize EMPTY = new StateSize(0, 0, 0);

    public StateSize plus(StateSize other) {
        return new StateSize(entries + other.entries, timers + other.timers, serialisedBytes + other.serialisedBytes);
    }
}
