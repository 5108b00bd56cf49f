package org.tideline.engine.nodes.topn;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.operator.LateRows;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.Tally;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.operator.Timers;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.state.Keys;
import org.tideline.engine.state.Timer;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Holding;
import org.tideline.engine.trace.TimerKind;
import org.tideline.engine.trace.TraceEvent;
import org.tideline.engine.windowing.WindowClock;
import org.tideline.engine.windowing.WindowSpec;

/** Ranks the rows that name one window when that ends. A partition is a key's fields followed by the window's. */
final class WindowTopN implements Operator {
    private static final long END = 0;
    private static final long CLEARING = 1;

    private final List<Expression> bounds;
    private final Rankings rankings;
    private final RankChanges changes;
    private final OperatorContext context;
    private final Tracer tracer;
    private final RowKey keys;
    private final WindowClock clock;
    private final LateRows late;
    private final Timers timers;
    private final Cell scratch = new Cell();

    WindowTopN(
            WindowSpec spec, List<Expression> bounds, Rankings rankings, RankChanges changes, OperatorContext context) {
        this.bounds = bounds;
        this.rankings = rankings;
        this.changes = changes;
        this.context = context;
        tracer = new Tracer(context);
        keys = new RowKey(spec.inputs().get(0));
        clock = new WindowClock(spec, context);
        late = new LateRows(context);
        timers = context.timers("ends", TimeDomain.EVENT, this::onTimer);
    }

    @Override
    public void onRow(int input, Row row) {
        Object key = keys.of(row);
        List<@Nullable Object> partition = new ArrayList<>(Keys.parts(key));
        bounds.forEach(bound -> partition.add(bound.value(row, scratch)));
        if (!(partition.get(partition.size() - 1) instanceof Instant end)
                || end.toEpochMilli() - 1 <= clock.clearedUpTo()) {
            late.divert(key, row);
            return;
        }
        long last = end.toEpochMilli() - 1;
        boolean ended = last <= clock.endedUpTo();
        if (context.isTraced()) {
            long start = bounds.size() > 1 && bounds.get(0).evaluate(row, scratch) ? scratch.word : last;
            context.trace(
                    new TraceEvent.RowHeld(context.nodeId(), key, Holding.AS_CURRENT, new Window(start, last + 1)));
        }
        rankings.apply(key, partition, row, (before, after) -> {
            if (ended) {
                changes.emit(key, before, after, held -> last);
            }
            if (before.isEmpty() && ended) {
                timers.set(clock.clearingTime(last), partition, CLEARING);
            } else if (before.isEmpty()) {
                timers.set(last, partition, END);
                tracer.timerSet(key, TimerKind.EVENT_TIME, last);
            }
        });
    }

    private void onTimer(Timer timer) {
        List<?> partition = Keys.parts(timer.key());
        List<?> keyParts = partition.subList(0, partition.size() - bounds.size());
        Object key = keyParts.size() == 1 ? Keys.of(keyParts.get(0)) : keyParts;
        if (timer.namespace() == CLEARING) {
            rankings.clear(key, partition);
            return;
        }
        context.count(Tally.FIRINGS);
        tracer.timerFired(key, TimerKind.EVENT_TIME, timer.time());
        changes.emit(key, List.of(), rankings.best(partition), held -> timer.time());
        timers.set(clock.clearingTime(timer.time()), partition, CLEARING);
    }
}
