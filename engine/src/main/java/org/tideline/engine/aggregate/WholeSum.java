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
        accumulator.words[count] += feed.sign;
        accumulator.words[sum] += feed.sign * feed.value.word;
    }

    @Override
    public void merge(Accumulator into, Accumulator from, int sign) {
        into.words[count] += sign * from.words[count];
        into.words[sum] += sign * from.words[sum];
    }

    @Override
    public void writeResult(Accumulator accumulator, Row target, int field) {
        if (accumulator.words[count] > 0) {
            target.setWord(
                    field, averaged ? accumulator.words[sum] / accumulator.words[count] : accumulator.words[sum]);
        } else {
            target.setNull(field);
        }
    }
}
