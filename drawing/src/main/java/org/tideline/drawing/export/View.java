package org.tideline.drawing.export;

import java.util.Locale;

/** What a picture is of. */
public enum View {
    CANVAS,
    TWO_CLOCKS,
    LANES,
    /** The state chart, in bytes. */
    STATE,
    /** The state chart, in entries and timers. */
    ENTRIES,
    /** A sink's chart. */
    CHART;

    /** Its name on the command line and in file names. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
