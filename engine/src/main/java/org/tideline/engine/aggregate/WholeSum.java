package org.tideline.engine.aggregate;

import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;

/** SUM of BIGINT, or its AVG as a BIGINT. The sum wraps around on overflow, as in Flink. */
record WholeSum(int count, int sum, boolean averaged) implements AggregateFunction {
    @Override
    public Type resultType() {
        return Type.Scalar.BIGINT;
    }

    @Override
    public void add(Accumulator accumulator, Feed feed) {
        accumulator.increase(count, feed.sign);
        accumulator.increase(sum, feed.sign * feed.value.word);
    }

    @Override
    public void merge(Accumulator into, Accumulator from, int sign) {
        into.increase(count, sign * from.word(count));
        into.increase(sum, sign * from.word(sum));
    }

    @Override
    public void writeResult(Accumulator accumulator, Row target, int field) {
        if (accumulator.word(count) > 0) {
            target.setWord(field, averaged ? accumulator.word(sum) / accumulator.word(count) : accumulator.word(sum));
        } else {
            target.setNull(field);
        }
    }
}
