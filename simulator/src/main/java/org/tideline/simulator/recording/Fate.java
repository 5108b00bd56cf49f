package org.tideline.simulator.recording;

/** What became of a row at a node. */
public enum Fate {
    /** It went into windows before their end, or the node has no reason to turn rows away. */
    IN_TIME,
    /** It went into a window that had reached its end and was still kept. */
    LATE_UPDATE,
    /** All its windows were gone. */
    TOO_LATE
}
