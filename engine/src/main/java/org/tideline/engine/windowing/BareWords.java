package org.tideline.engine.windowing;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.state.Codec;
import org.tideline.engine.time.Window;

/** Keeps contents that are only words as a bare array: one object less to reach, and for the collector to copy. */
final class BareWords<C> implements Evaluation<long[]> {
    private static final @Nullable Object[] NO_OBJECTS = {};

    private final Evaluation<C> whole;
    private final Packing<C> packing;
    private final Packing<C> otherPacking;
    private final long[] none;

    private BareWords(Evaluation<C> whole) {
        this.whole = whole;
        packing = whole.newPacking();
        otherPacking = whole.newPacking();
        none = pack(whole.empty());
    }

    static Evaluation<?> wherePossible(Evaluation<?> evaluation) {
        return evaluation.newPacking().words() > 0 ? new BareWords<>(evaluation) : evaluation;
    }

    @Override
    public long[] empty() {
        return none.clone();
    }

    @Override
    public void add(Object key, long[] contents, int input, Row row) {
        whole.add(key, view(packing, contents), input, row);
    }

    @Override
    public void addAll(long[] into, long[] from) {
        whole.addAll(view(packing, into), view(otherPacking, from));
    }

    @Override
    public void evaluate(Object key, Window window, long[] contents, Consumer<Row> results) {
        whole.evaluate(key, window, view(packing, contents), results);
    }

    @Override
    public int touch(long[] contents) {
        return (int) contents[contents.length - 1];
    }

    @Override
    public Codec<long[]> codec() {
        Codec<C> codec = whole.codec();
        // A backend may write state out at any call, which must not move the views that are in use.
        Packing<C> own = whole.newPacking();
        return Codec.of(
                (contents, out) -> codec.write(view(own, contents), out),
                in -> pack(codec.read(in)),
                contents -> codec.show(view(own, contents)));
    }

    private long[] pack(C contents) {
        long[] words = new long[packing.words()];
        packing.put(contents, words, 0, NO_OBJECTS, 0);
        return words;
    }

    private C view(Packing<C> through, long[] contents) {
        return through.get(contents, 0, NO_OBJECTS, 0);
    }
}
