package org.tideline.engine.aggregate;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The running values of all of a node's aggregates. Each function has its own places in the two arrays. */
public final class Accumulator {
    static final int ROW_COUNT = 0;

    final @Nullable Object[] objects;
    private long[] words;
    private int base;

    Accumulator(long[] words, @Nullable Object[] objects) {
        this.words = words;
        this.objects = objects;
    }

    /** Whether every row that was added has been retracted. */
    public boolean isEmpty() {
        return word(ROW_COUNT) <= 0;
    }

    /** Makes one that has no objects a view of words that lie elsewhere. */
    public void moveTo(long[] elsewhere, int from) {
        words = elsewhere;
        base = from;
    }

    public void copyWords(long[] into, int from, int count) {
        System.arraycopy(words, base, into, from, count);
    }

    long word(int place) {
        return words[base + place];
    }

    void setWord(int place, long value) {
        words[base + place] = value;
    }

    void increase(int place, long amount) {
        words[base + place] += amount;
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
