package org.tideline.engine.windowing;

import static java.util.Objects.requireNonNull;

import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Timers;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.KeyedState;
import org.tideline.engine.state.ListCodec;
import org.tideline.engine.state.StateTable;

/**
 * Overlapping windows as panes. Time is cut wherever a window starts or ends, a row goes into its one slice, and a
 * firing adds up the window's slices. A key has a timer only for its next window; each end sets the one after.
 */
final class SharedSlices<C> implements WindowStore<C> {
    private static final long ONLY = 0;
    private static final ListCodec<Long> STARTS = new ListCodec<>(Codec.ofTimes());

    private final WindowGrid grid;
    private final Evaluation<C> evaluation;
    private final StateTable<C> slices;

    /** The starts of each key's slices, so that a long window with few rows costs little. */
    private final StateTable<NavigableSet<Long>> index;

    private final Timers ends;

    SharedSlices(WindowGrid grid, Evaluation<C> evaluation, KeyedState state, Timers ends) {
        this.grid = grid;
        this.evaluation = evaluation;
        this.slices = state.table("slices", evaluation.codec(), grid::slice);
        this.index = state.table(
                "slice-index", Codec.of(STARTS::writeAll, in -> new TreeSet<>(STARTS.read(in)), STARTS::showAll));
        this.ends = ends;
    }

    @Override
    public void add(Object key, int input, Row row, long time, long first, long firstOpen, long last) {
        long slice = grid.slice(time).start();
        C contents = slices.edit(key, slice);
        if (contents == null) {
            contents = open(key, slice);
            if (firstOpen <= last) {
                awaitEnd(key, firstOpen);
            }
        }
        evaluation.add(key, contents, input, row);
    }

    @Override
    public boolean holds(Object key, long start) {
        Long slice = firstSliceFrom(key, grid.window(start).start());
        return slice != null && slice < start + grid.size();
    }

    @Override
    public C contents(Object key, long start) {
        C total = evaluation.empty();
        for (long slice :
                requireNonNull(index.get(key, ONLY)).subSet(grid.window(start).start(), start + grid.size())) {
            evaluation.addAll(total, requireNonNull(slices.get(key, slice)));
        }
        return total;
    }

    @Override
    public void ended(Object key, long start) {
        long next = start + grid.slide();
        Long slice = firstSliceFrom(key, grid.window(next).start());
        if (slice != null) {
            awaitEnd(key, Math.max(next, grid.firstStart(slice)));
        }
    }

    @Override
    public void clear(Object key, long start) {
        NavigableSet<Long> starts = requireNonNull(index.edit(key, ONLY));
        long stillNeeded = grid.window(start + grid.slide()).start();
        while (!starts.isEmpty() && starts.first() < stillNeeded) {
            long slice = requireNonNull(starts.pollFirst());
            evaluation.discard(key, () -> requireNonNull(slices.get(key, slice)));
            slices.remove(key, slice);
        }
        if (starts.isEmpty()) {
            index.remove(key, ONLY);
        }
    }

    @Override
    public long countBeyond(long endedUpTo) {
        long[] count = {0};
        index.forEach((key, only, starts) -> {
            long uncounted = Long.MIN_VALUE;
            for (long slice : starts) {
                long first = Math.max(uncounted, grid.firstBeyond(endedUpTo, grid.firstStart(slice)));
                uncounted = grid.lastStart(slice) + grid.slide();
                count[0] += first < uncounted ? (uncounted - first) / grid.slide() : 0;
            }
        });
        return count[0];
    }

    private C open(Object key, long slice) {
        NavigableSet<Long> starts = index.edit(key, ONLY);
        if (starts == null) {
            starts = new TreeSet<>();
            index.put(key, ONLY, starts);
        }
        starts.add(slice);
        C contents = evaluation.empty();
        slices.put(key, slice, contents);
        return contents;
    }

    private @Nullable Long firstSliceFrom(Object key, long time) {
        NavigableSet<Long> starts = index.get(key, ONLY);
        return starts == null ? null : starts.ceiling(time);
    }

    private void awaitEnd(Object key, long start) {
        ends.set(grid.lastMillisecond(start), key, start);
    }
}
