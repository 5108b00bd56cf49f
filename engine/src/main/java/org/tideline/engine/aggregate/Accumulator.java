package org.tideline.engine.aggregate;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The running values of all of a node's aggregates. Each function has its own places in the two arrays. */
public final class Accumulator {
    static final int ROW_COUNT = 0;

    final long[] words;
    final @Nullable Object[] objects;

    Accumulator(long[] words, @Nullable Object[] objects) {
        this.words = words;
        this.objects = objects;
    }

    /** Whether every row that was added has been retracted. */
    public boolean isEmpty() {
        return words[ROW_COUNT] <= 0;
    }

    /** The object in a slot, which is made when it is first needed. */
    @SuppressWarnings("unchecked")
    <T> T object(int slot, Supplier<T> fresh) {
        T held = (T) objects[slot];
        if (held == null) {
            held = fresh.get();
            objects[slot] = held;
        }
        return held;
    }
}
