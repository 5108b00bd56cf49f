package org.tideline.engine.trace;

/** Why a node keeps a row. */
public enum Holding {
    /** Rows of the other input may match it. */
    FOR_MATCHES,
    /** An earlier row may still come. */
    FOR_WATERMARK,
    /** Its mini-batch is not complete. */
    FOR_BATCH,
    /** It stands for its key: the row that deduplication kept, a control row, or a candidate for a rank. */
    AS_CURRENT
}
