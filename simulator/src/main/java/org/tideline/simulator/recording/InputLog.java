package org.tideline.simulator.recording;

import org.tideline.simulator.recording.columns.Series;

/**
 * One of the watermarks that a node takes the minimum of.
 *
 * @param name an input as the node's list names it, or a partition's value
 * @param idleness 1 while it is idle, else 0
 */
public record InputLog(String name, Series watermark, Series idleness) {
    public boolean isIdle(int step) {
        return idleness.at(step) != 0;
    }
}
