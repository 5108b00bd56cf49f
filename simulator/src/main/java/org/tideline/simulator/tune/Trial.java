package org.tideline.simulator.tune;

import java.util.OptionalLong;

/**
 * The counts of one whole run with one value of a knob.
 *
 * @param rowsLost those that were too late, whether dropped or sent to a side output
 * @param results the windows of the batch answer
 * @param wrongResults windows whose last result is not that of the batch answer, or that only one of the two has
 * @param meanLatencyMillis from a window's end to its firing on time, on the replay clock; those that only the end of
 *     the input fires are left out
 * @param peakWindows the most that were kept at once, each key's counted apart
 */
public record Trial(
        long millis,
        long events,
        long rowsLost,
        long results,
        long wrongResults,
        OptionalLong meanLatencyMillis,
        OptionalLong maxLatencyMillis,
        long peakWindows) {
    /** To a thousandth of a per cent and rounded down, so that it is whole only if no row was lost. */
    public double shareKept() {
        return events == 0 ? 1 : Math.floorDiv((events - rowsLost) * 100_000, events) / 1e5;
    }
}
