package org.tideline.engine.operator;

/** Which time a timer waits for. */
public enum TimeDomain {
    /** The node's watermark. */
    EVENT,
    /** The replay clock. */
    PROCESSING
}
