package org.tideline.engine.aggregate;

import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;

/** COUNT of a value. */
record Count(int word) implements AggregateFunction {
    @Override
    public Type resultType() {
        return Type.Scalar.BIGINT;
    }

    @Override
    public void add(Accumulator accumulator, Feed feed) {
        accumulator.increase(word, feed.sign);
    }

    @Override
    public void merge(Accumulator into, Accumulator from, int sign) {
        into.increase(word, sign * from.word(word));
    }

    @Override
    public void writeResult(Accumulator accumulator, Row target, int field) {
        target.setWord(field, accumulator.word(word));
    }
}
