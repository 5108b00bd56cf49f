package org.tideline.engine.runtime;

/**
 * The counts of a run.
 *
 * @param lateRowsDiverted those that went to a wired side output
 * @param openWindows those that hold rows and have not reached their end
 */
public record RunSummary(
        long events, long invalidRows, long firings, long lateRowsDropped, long lateRowsDiverted, long openWindows) {}
