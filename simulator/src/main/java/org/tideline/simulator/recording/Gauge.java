package org.tideline.simulator.recording;

/** What is counted of the things that a node has under way. */
public enum Gauge {
    HELD_ROWS,
    PARTIAL_MATCHES
}
