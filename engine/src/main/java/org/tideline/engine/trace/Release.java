package org.tideline.engine.trace;

/** Why a node lets go of a row that it held. */
public enum Release {
    /** Its wait is over, and the node now works on it. */
    DUE,
    /** The watermark or a time to live has put it out of use. */
    EXPIRED,
    /** Another row has taken its place. */
    REPLACED,
    /** The input withdrew it. */
    RETRACTED
}
