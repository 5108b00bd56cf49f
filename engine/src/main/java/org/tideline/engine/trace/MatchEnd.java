package org.tideline.engine.trace;

/** What became of a partial match in the end. */
public enum MatchEnd {
    /** It is a match; its row follows. */
    COMPLETED,
    /** The pattern's time ran out; its row follows on the port {@code timeout}. */
    TIMED_OUT,
    /** The very next row had to fit, and did not. */
    BROKEN,
    /** A row came that a negative step forbids. */
    FORBIDDEN,
    /** Another match made the skip strategy discard it. */
    SKIPPED
}
