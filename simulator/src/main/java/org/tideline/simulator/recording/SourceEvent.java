package org.tideline.simulator.recording;

/** An event as its source read it. */
public record SourceEvent(RecordedRow row) {
    public String node() {
        return row.node().id();
    }

    /** Its line in a file, or its place among typed events, from 1. */
    public long line() {
        return row.node().lines.get(row.index());
    }
}
