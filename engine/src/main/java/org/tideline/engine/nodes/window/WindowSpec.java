package org.tideline.engine.nodes.window;

import org.tideline.engine.aggregate.Aggregation;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.TimeDomain;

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
