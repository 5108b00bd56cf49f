package org.tideline.engine.nodes.window;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.aggregate.Accumulator;
import org.tideline.engine.windowing.Packing;

/** Accumulators that are only words, side by side, so that a firing reads a key's slices in one sweep. */
record PackedAccumulators(int words, Accumulator view) implements Packing<Accumulator> {
    @Override
    public Accumulator get(long[] packed, int from, @Nullable Object[] objects, int index) {
        view.moveTo(packed, from);
        return view;
    }

    @Override
    public void put(Accumulator contents, long[] packed, int from, @Nullable Object[] objects, int index) {
        contents.copyWords(packed, from, words);
    }
}
