package org.tideline.engine.trace;

/** What a timer in a trace waits for, and what it is there for. */
public enum TimerKind {
    /** The node's watermark. */
    EVENT_TIME,
    /** The replay clock. */
    PROCESSING_TIME,
    /** The replay clock; a key's state is forgotten when it fires. */
    TIME_TO_LIVE,
    /** The replay clock; the rows of all keys that a mini-batch holds are aggregated when it fires. */
    MINI_BATCH
}
