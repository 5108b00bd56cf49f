package org.tideline.engine.windowing;

import static java.util.Objects.requireNonNull;

import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Prefetcher;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.Timers;
import org.tideline.engine.operator.Upcoming;
import org.tideline.engine.state.KeyedState;
import org.tideline.engine.state.StateTable;

/** One entry and one timer for each key and window, as Flink's window operator has. */
final class SeparateWindows<C> implements WindowStore<C> {
    private final WindowGrid grid;
    private final Evaluation<C> evaluation;
    private final StateTable<C> windows;
    private final Timers ends;
    private final StateTable.Toucher<C> toucher;
    private final Prefetcher<C> prefetcher;

    SeparateWindows(WindowGrid grid, Evaluation<C> evaluation, KeyedState state, Timers ends) {
        this.grid = grid;
        this.evaluation = evaluation;
        this.windows = state.table("windows", evaluation.codec(), grid::window);
        this.ends = ends;
        toucher = evaluation::touch;
        prefetcher = new Prefetcher<>(windows, toucher);
    }

    @Override
    public void foresee(Upcoming rows, RowKey key, WindowClock clock) {
        prefetcher.forRows(rows, key, row -> grid.lastStart(clock.timeOf(row)));
    }

    @Override
    public void foreseeEnds() {
        prefetcher.onTimer(ends, true);
    }

    @Override
    public void add(Object key, int input, Row row, long slice, long first, long firstOpen, long last) {
        for (long start = first; start <= last; start += grid.slide()) {
            C contents = windows.edit(key, start);
            evaluation.add(key, contents == null ? open(key, start, start >= firstOpen) : contents, input, row);
        }
    }

    @Override
    public void editEach(Object[] keys, int count, long slice, StateTable.Editor<C> editor) {
        windows.editEach(keys, count, slice, toucher, editor);
    }

    @Override
    public boolean holds(Object key, long start) {
        return windows.get(key, start) != null;
    }

    @Override
    public C contents(Object key, long start) {
        return requireNonNull(windows.get(key, start));
    }

    @Override
    public void ended(Object key, long start) {}

    @Override
    public void clear(Object key, long start) {
        evaluation.discard(key, () -> contents(key, start));
        windows.remove(key, start);
    }

    @Override
    public long countBeyond(long endedUpTo) {
        long[] count = {0};
        windows.forEach((key, start, contents) -> count[0] += grid.lastMillisecond(start) > endedUpTo ? 1 : 0);
        return count[0];
    }

    private C open(Object key, long start, boolean beforeItsEnd) {
        C contents = evaluation.empty();
        windows.put(key, start, contents);
        if (beforeItsEnd) {
            ends.set(grid.lastMillisecond(start), key, start);
        }
        return contents;
    }
}
