package org.tideline.engine.aggregate;

import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;

/** SUM of BIGINT. It wraps around on overflow, as in Flink. */
record WholeSum(int count, int sum) implements AggregateFunction {
    @Override
    public Type resultType() {
        return Type.Scalar.BIGINT;
    }

    @Override
    public void add(Accumulator accumulator, Cell value, int sign) {
        accumulator.words[count] += sign;
        accumulator.words[sum] += sign * value.word;
    }

    @Override
    public void merge(Accumulator into, Accumulator from) {
        into.words[count] += from.words[count];
        into.words[sum] += from.words[sum];
    }

    @Override
    public void writeResult(Accumulator accumulator, Row target, int field) {
        if (accumulator.words[count] > 0) {
            target.setWord(field, accumulator.words[sum]);
        } else {
            target.setNull(field);
        }
    }
}
