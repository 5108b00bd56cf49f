package org.tideline.engine.nodes.window;

import org.tideline.engine.data.Row;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.Tally;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.time.Times;
import org.tideline.engine.trace.TraceEvent;

/** The rules of time for windows: when one ends, when it is cleared, when it fires early and when a row is late. */
final class WindowClock {
    private final OperatorContext context;
    private final boolean eventTime;
    private final long latenessMillis;
    private final long emitEveryMillis;
    private final Output late;

    WindowClock(WindowSpec spec, OperatorContext context) {
        this.context = context;
        eventTime = spec.domain() == TimeDomain.EVENT;
        latenessMillis = spec.latenessMillis();
        emitEveryMillis = spec.emitEveryMillis();
        late = context.output(WindowType.LATE);
    }

    long timeOf(Row row) {
        return eventTime ? row.time() : context.now();
    }

    /**
     * Windows whose last millisecond is at or before this have reached their end. In processing time no row can meet
     * such a window, since the events of a millisecond come before its timers.
     */
    long endedUpTo() {
        return eventTime ? context.watermark() : Long.MIN_VALUE;
    }

    /** Windows whose last millisecond is at or before this are gone. */
    long clearedUpTo() {
        long ended = endedUpTo();
        return ended == Times.NO_WATERMARK || ended == Times.FINAL_WATERMARK ? ended : ended - latenessMillis;
    }

    long clearingTime(long lastMillisecond) {
        return lastMillisecond + latenessMillis;
    }

    boolean firesEarly() {
        return emitEveryMillis > 0;
    }

    long nextEarlyFiring() {
        return Times.nextMultiple(context.now(), emitEveryMillis);
    }

    /** For a row that went into no window. One that only fell between two windows, in good time, is not late. */
    void turnAway(Object key, Row row) {
        if (timeOf(row) <= clearedUpTo()) {
            context.count(late.isWired() ? Tally.LATE_ROWS_DIVERTED : Tally.LATE_ROWS_DROPPED);
            if (context.isTraced()) {
                context.trace(new TraceEvent.RowLate(context.nodeId(), key));
            }
            late.emit(row);
        }
    }
}
