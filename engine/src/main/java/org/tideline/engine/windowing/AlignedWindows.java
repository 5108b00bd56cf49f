package org.tideline.engine.windowing;

import java.util.List;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Calm;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.Stretch;
import org.tideline.engine.operator.TakesStretches;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.operator.Timers;
import org.tideline.engine.operator.Upcoming;
import org.tideline.engine.state.StateTable;
import org.tideline.engine.state.Timer;
import org.tideline.engine.time.Times;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Firing;
import org.tideline.engine.trace.TraceEvent;

/** Tumbling, sliding and cumulating windows. A timer's namespace is its window's start. */
final class AlignedWindows<C> implements TakesStretches {
    private final WindowGrid grid;
    private final Evaluation<C> evaluation;
    private final OperatorContext context;
    private final RowKey[] keys;
    private final WindowClock clock;
    private final WindowResults<C> results;
    private final Timers endsAndClearings;
    private final Timers earlyFirings;
    private final WindowStore<C> store;
    private final StateTable<List<Row>> standingResults;

    /** Whether a row in good time goes into one contents, and does nothing else. */
    private final boolean onlyAdds;

    private final Object[] keysOfStretch = new Object[Stretch.MOST];

    /** That of the last row. All times in a slice fall into the same windows. */
    private Window slice = new Window(0, 0);

    private long firstOfSlice;
    private long lastOfSlice;

    AlignedWindows(WindowGrid grid, boolean panes, WindowSpec spec, Evaluation<C> evaluation, OperatorContext context) {
        this.grid = grid;
        this.evaluation = evaluation;
        this.context = context;
        keys = spec.newKeys();
        clock = new WindowClock(spec, context);
        results = new WindowResults<>(spec, evaluation, context);
        endsAndClearings = context.timers("ends", spec.domain(), this::onEndOrClearing);
        earlyFirings = context.timers(
                "early-firings", TimeDomain.PROCESSING, timer -> fire(timer.key(), timer.namespace(), Firing.EARLY));
        store = panes
                ? new SharedSlices<>(grid, evaluation, context.state(), endsAndClearings)
                : new SeparateWindows<>(grid, evaluation, context.state(), endsAndClearings);
        standingResults = context.state().table("results", results.standingCodec(), grid::window);
        onlyAdds = (panes || grid.slide() == grid.size()) && !clock.firesEarly();
    }

    @Override
    public void onRow(int input, Row row) {
        Object key = keys[input].of(row);
        long time = clock.timeOf(row);
        if (time < slice.start() || time >= slice.end()) {
            moveTo(time);
        }
        long last = lastOfSlice;
        long first = grid.firstBeyond(clock.clearedUpTo(), firstOfSlice);
        if (first > last) {
            clock.turnAway(key, evaluation.asLate(input, row));
            return;
        }
        long firstOpen = grid.firstBeyond(clock.endedUpTo(), first);
        if (context.isTraced()) {
            traceAssignments(key, first, firstOpen, last);
        }
        store.add(key, input, row, slice.start(), first, firstOpen, last);
        for (long start = first; start < firstOpen && start <= last; start += grid.slide()) {
            fire(key, start, Firing.LATE);
            endsAndClearings.set(clock.clearingTime(grid.lastMillisecond(start)), key, start);
        }
        if (clock.firesEarly()) {
            for (long start = firstOpen; start <= last; start += grid.slide()) {
                earlyFirings.set(clock.nextEarlyFiring(), key, start);
            }
        }
    }

    @Override
    public Calm calm() {
        long ended = clock.endedUpTo();
        if (!onlyAdds || ended == Times.NO_WATERMARK || ended == Times.FINAL_WATERMARK) {
            return Calm.NEVER;
        }
        long nextEnd = grid.lastMillisecond(grid.firstStart(ended + 1));
        return new Calm(nextEnd - grid.slide() + 1, nextEnd);
    }

    /** Most rows share a slice, and find their key's contents for it there already. */
    @Override
    public void onStretch(int input, Stretch rows) {
        Window usual = grid.slice(rows.time(rows.size() / 2));
        keys[input].ofEach(rows, keysOfStretch);
        store.editEach(keysOfStretch, rows.size(), usual.start(), (index, contents) -> {
            context.turnToRow(index);
            Row row = rows.row(index);
            if (contents != null && row.time() >= usual.start() && row.time() < usual.end()) {
                evaluation.add(keysOfStretch[index], contents, input, row);
            } else {
                onRow(input, row);
            }
        });
    }

    @Override
    public boolean foresee(int input, Upcoming rows) {
        store.foresee(rows, keys[input], clock);
        return true;
    }

    @Override
    public long countOpenWindows() {
        return store.countBeyond(clock.endedUpTo());
    }

    private void moveTo(long time) {
        slice = grid.slice(time);
        firstOfSlice = grid.firstStart(time);
        lastOfSlice = grid.lastStart(time);
    }

    private void onEndOrClearing(Timer timer) {
        store.foreseeEnds();
        Object key = timer.key();
        long start = timer.namespace();
        long clearingTime = clock.clearingTime(grid.lastMillisecond(start));
        if (timer.time() == grid.lastMillisecond(start)) {
            if (clock.firesEarly()) {
                earlyFirings.delete(clock.nextEarlyFiring(), key, start);
            }
            fire(key, start, Firing.ON_TIME);
            store.ended(key, start);
        }
        if (timer.time() < clearingTime) {
            endsAndClearings.set(clearingTime, key, start);
        } else {
            clear(key, start);
        }
    }

    private void fire(Object key, long start, Firing firing) {
        List<Row> before = results.retracts() ? standingResults.get(key, start) : null;
        C contents = store.contents(key, start);
        List<Row> after = results.fire(key, grid.window(start), contents, firing, before == null ? List.of() : before);
        if (results.retracts()) {
            standingResults.put(key, start, after);
        }
    }

    private void clear(Object key, long start) {
        store.clear(key, start);
        if (results.retracts()) {
            standingResults.remove(key, start);
        }
        if (context.isTraced()) {
            context.trace(new TraceEvent.WindowCleared(context.nodeId(), key, grid.window(start)));
        }
    }

    private void traceAssignments(Object key, long first, long firstOpen, long last) {
        for (long start = first; start <= last; start += grid.slide()) {
            Window window = grid.window(start);
            if (!store.holds(key, start)) {
                context.trace(new TraceEvent.WindowOpened(context.nodeId(), key, window));
            }
            context.trace(new TraceEvent.RowAssigned(context.nodeId(), key, window, start < firstOpen));
        }
    }
}
