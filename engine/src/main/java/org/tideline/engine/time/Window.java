package org.tideline.engine.time;

/** The times from {@code start} up to, but not including, {@code end}. */
public record Window(long start, long end) {
    /** Stands for a count window, which has no place in time. */
    public static final Window GLOBAL = new Window(Long.MIN_VALUE, Long.MAX_VALUE);

    public long lastMillisecond() {
        return end - 1;
    }
}
