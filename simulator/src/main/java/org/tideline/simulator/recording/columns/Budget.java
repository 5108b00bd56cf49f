package org.tideline.simulator.recording.columns;

/** Counts the heap that a recording's columns take. */
public final class Budget {
    private long spentBytes;

    public void spend(long bytes) {
        spentBytes += bytes;
    }

    public long spentBytes() {
        return spentBytes;
    }
}
