package org.tideline.engine.nodes.window;

/**
 * What windows of every kind have in common.
 *
 * @param emitEveryMillis 0 for no early firings
 */
record WindowSpec(
        StreamShape input,
        StreamShape results,
        Aggregation aggregation,
        TimeDomain domain,
        long latenessMillis,
        long emitEveryMillis) {}
