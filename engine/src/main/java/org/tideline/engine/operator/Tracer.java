package org.tideline.engine.operator;

import java.util.List;
import org.tideline.engine.trace.Drop;
import org.tideline.engine.trace.Holding;
import org.tideline.engine.trace.Release;
import org.tideline.engine.trace.TimerKind;
import org.tideline.engine.trace.TraceEvent;

/** Tells the run's listener of timers and held rows. Without a listener, no event is made. */
public record Tracer(OperatorContext context) {
    public void timerSet(Object key, TimerKind kind, long time) {
        if (context.isTraced()) {
            context.trace(new TraceEvent.TimerSet(context.nodeId(), key, kind, time));
        }
    }

    public void timerMoved(Object key, TimerKind kind, long from, long to) {
        if (context.isTraced() && from != to) {
            context.trace(new TraceEvent.TimerMoved(context.nodeId(), key, kind, from, to));
        }
    }

    public void timerDeleted(Object key, TimerKind kind, long time) {
        if (context.isTraced()) {
            context.trace(new TraceEvent.TimerDeleted(context.nodeId(), key, kind, time));
        }
    }

    public void timerFired(Object key, TimerKind kind, long time) {
        if (context.isTraced()) {
            context.trace(new TraceEvent.TimerFired(context.nodeId(), key, kind, time));
        }
    }

    /** Of the row in hand. */
    public void held(Object key, Holding holding) {
        if (context.isTraced()) {
            context.trace(new TraceEvent.RowHeld(context.nodeId(), key, holding, null));
        }
    }

    public void released(Object key, long row, Release release) {
        if (context.isTraced()) {
            context.trace(new TraceEvent.RowReleased(context.nodeId(), key, row, release));
        }
    }

    public void used(Object key, long row) {
        if (context.isTraced()) {
            context.trace(new TraceEvent.RowsMatched(context.nodeId(), key, List.of(row)));
        }
    }

    public void paired(Object key, long left, long right) {
        if (context.isTraced()) {
            context.trace(new TraceEvent.RowsMatched(context.nodeId(), key, List.of(left, right)));
        }
    }

    public void dropped(Object key, long row, Drop drop) {
        if (context.isTraced()) {
            context.trace(new TraceEvent.RowDropped(context.nodeId(), key, row, drop));
        }
    }
}
