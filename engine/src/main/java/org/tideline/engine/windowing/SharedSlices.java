package org.tideline.engine.windowing;

import static java.util.Objects.requireNonNull;
import static org.tideline.engine.state.StateTable.ONLY;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Prefetcher;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.Timers;
import org.tideline.engine.operator.Upcoming;
import org.tideline.engine.state.KeyedState;
import org.tideline.engine.state.StateTable;
import org.tideline.engine.time.Window;

/**
 * Overlapping windows as panes. Time is cut wherever a window starts or ends, a row goes into its one slice, and a
 * firing adds up the window's slices. A key has a timer only for its next window; each end sets the one after.
 */
final class SharedSlices<C> implements WindowStore<C> {

    private final WindowGrid grid;
    private final Evaluation<C> evaluation;
    private final Packing<C> packing;
    /** One entry for each key, so that a firing reads the state once. */
    private final StateTable<Slices<C>> table;

    private final Timers ends;
    private final Prefetcher<Slices<C>> forRows;
    private final Prefetcher<Slices<C>> forFirings;

    SharedSlices(WindowGrid grid, Evaluation<C> evaluation, KeyedState state, Timers ends) {
        this.grid = grid;
        this.evaluation = evaluation;
        packing = evaluation.newPacking();
        // A backend may write state out at any call, which must not move the view that is in use here.
        this.table = state.table("slices", Slices.codec(evaluation.codec(), evaluation.newPacking(), grid));
        this.ends = ends;
        forRows = new Prefetcher<>(table, Slices::touchLast);
        forFirings = new Prefetcher<>(table, Slices::touchAll);
    }

    @Override
    public void foresee(Upcoming rows, RowKey key, WindowClock clock) {
        forRows.forRows(rows, key);
    }

    @Override
    public void foreseeEnds() {
        forFirings.onTimer(ends, false);
    }

    @Override
    public void add(Object key, int input, Row row, long slice, long first, long firstOpen, long last) {
        Slices<C> slices = table.edit(key, ONLY);
        int index = slices == null ? -1 : slices.indexOf(slice);
        C contents =
                slices != null && index >= 0 ? slices.get(index, packing) : open(key, slices, slice, firstOpen, last);
        evaluation.add(key, contents, input, row);
    }

    @Override
    public void editEach(Object[] keys, int count, long slice, StateTable.Editor<C> editor) {
        table.editEach(keys, count, ONLY, Slices::touchLast, (row, slices) -> {
            int index = slices == null ? -1 : slices.indexOf(slice);
            editor.edit(row, slices == null || index < 0 ? null : slices.get(index, packing));
        });
    }

    @Override
    public boolean holds(Object key, long start) {
        Slices<C> slices = table.get(key, ONLY);
        return slices != null && holds(slices, start);
    }

    @Override
    public C contents(Object key, long start) {
        Slices<C> slices = requireNonNull(table.get(key, ONLY));
        Window window = grid.window(start);
        C total = evaluation.empty();
        for (int index = slices.countBefore(window.start());
                index < slices.size() && slices.start(index) < window.end();
                index++) {
            evaluation.addAll(total, slices.get(index, packing));
        }
        return total;
    }

    @Override
    public void ended(Object key, long start) {
        Slices<C> slices = requireNonNull(table.get(key, ONLY));
        long next = start + grid.slide();
        int index = slices.countBefore(grid.window(next).start());
        if (index < slices.size()) {
            awaitEnd(key, Math.max(next, grid.firstStart(slices.start(index))));
        }
    }

    @Override
    public void clear(Object key, long start) {
        Slices<C> slices = requireNonNull(table.edit(key, ONLY));
        long stillNeeded = grid.window(start + grid.slide()).start();
        while (slices.size() > 0 && slices.start(0) < stillNeeded) {
            C gone = slices.get(0, packing);
            slices.removeFirst();
            evaluation.discard(key, () -> gone);
        }
        if (slices.size() == 0) {
            table.remove(key, ONLY);
        }
    }

    @Override
    public long countBeyond(long endedUpTo) {
        long[] count = {0};
        table.forEach((key, only, slices) -> {
            long uncounted = Long.MIN_VALUE;
            for (int index = 0; index < slices.size(); index++) {
                long first = Math.max(uncounted, grid.firstBeyond(endedUpTo, grid.firstStart(slices.start(index))));
                uncounted = grid.lastStart(slices.start(index)) + grid.slide();
                count[0] += first < uncounted ? (uncounted - first) / grid.slide() : 0;
            }
        });
        return count[0];
    }

    /** If the row's first open window has rows already, the chain of timers will reach it. */
    private C open(Object key, @Nullable Slices<C> known, long slice, long firstOpen, long last) {
        Slices<C> slices = known == null ? new Slices<>(packing) : known;
        if (firstOpen <= last && !holds(slices, firstOpen)) {
            awaitEnd(key, firstOpen);
        }
        int index = slices.insert(slice, evaluation.empty(), packing);
        if (known == null) {
            table.put(key, ONLY, slices);
        }
        return slices.get(index, packing);
    }

    private boolean holds(Slices<C> slices, long start) {
        Window window = grid.window(start);
        int index = slices.countBefore(window.start());
        return index < slices.size() && slices.start(index) < window.end();
    }

    private void awaitEnd(Object key, long start) {
        ends.set(grid.lastMillisecond(start), key, start);
    }
}
