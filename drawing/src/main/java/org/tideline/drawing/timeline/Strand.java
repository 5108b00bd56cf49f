package org.tideline.drawing.timeline;

import java.util.List;
import org.tideline.simulator.recording.Deed;

/**
 * Something that lasts, along a lane: a timer, a held row, a value or a partial match.
 *
 * @param sign its look as a band, or the symbol at its end
 * @param current whether it is still under way
 * @param knots the symbols along it
 */
record Strand(Deed deed, int lane, double from, double to, Sign sign, boolean current, List<Knot> knots, String label) {
    /** A symbol at a pixel. */
    record Knot(double x, Sign sign) {}
}
