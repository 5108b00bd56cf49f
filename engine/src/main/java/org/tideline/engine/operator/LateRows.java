package org.tideline.engine.operator;

import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.trace.TraceEvent;

/** A node's port {@code late}: it counts, traces and sends on the rows that come too late. */
public final class LateRows {
    private final OperatorContext context;
    private final Output late;

    public LateRows(OperatorContext context) {
        this.context = context;
        late = context.output(Port.LATE);
    }

    /** For the row in hand. */
    public void divert(Object key, Row row) {
        context.count(late.isWired() ? Tally.LATE_ROWS_DIVERTED : Tally.LATE_ROWS_DROPPED);
        if (context.isTraced()) {
            context.trace(new TraceEvent.RowLate(context.nodeId(), key));
        }
        late.emit(row);
    }
}
