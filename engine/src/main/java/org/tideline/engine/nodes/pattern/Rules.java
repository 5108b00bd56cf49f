package org.tideline.engine.nodes.pattern;

import java.util.List;

/**
 * All that a pattern node says.
 *
 * @param withinMillis 0 for no limit
 */
record Rules(List<Step> steps, long withinMillis, Skip skip, int mostPartialMatches) {
    /** Which other matches a match discards. */
    enum Skip {
        NONE,
        TO_NEXT,
        PAST_LAST
    }
}
