package org.tideline.engine.windowing;

import org.tideline.engine.data.Row;
import org.tideline.engine.operator.LateRows;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.time.Times;

/** The rules of time for windows: when one ends, when it is cleared, when it fires early and when a row is late. */
public final class WindowClock {
    private final OperatorContext context;
    private final boolean eventTime;
    private final long latenessMillis;
    private final long emitEveryMillis;
    private final LateRows late;

    public WindowClock(WindowSpec spec, OperatorContext context) {
        this.context = context;
        eventTime = spec.domain() == TimeDomain.EVENT;
        latenessMillis = spec.latenessMillis();
        emitEveryMillis = spec.emitEveryMillis();
        late = new LateRows(context);
    }

    long timeOf(Row row) {
        return eventTime ? row.time() : context.now();
    }

    /**
     * Windows whose last millisecond is at or before this have reached their end. In processing time no row can meet
     * such a window, since the events of a millisecond come before its timers.
     */
    public long endedUpTo() {
        return eventTime ? context.watermark() : Long.MIN_VALUE;
    }

    /** Windows whose last millisecond is at or before this are gone. */
    public long clearedUpTo() {
        long ended = endedUpTo();
        return ended == Times.NO_WATERMARK || ended == Times.FINAL_WATERMARK ? ended : ended - latenessMillis;
    }

    public long clearingTime(long lastMillisecond) {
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
            late.divert(key, row);
        }
    }
}
