package org.tideline.simulator.recording;

/** A row went into a window; {@code afterEnd} if that made it a late update. */
public record Placement(RecordedRow row, RecordedWindow window, boolean afterEnd) {}
