package org.tideline.engine.aggregate;

import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;

/** COUNT of a value. */
record Count(int word) implements AggregateFunction {
    @Override
    public Type resultType() {
        return Type.Scalar.BIGINT;
    }

    @Override
    public void add(Accumulator accumulator, Cell value, int sign) {
        accumulator.words[word] += sign;
    }

    @Override
    public void merge(Accumulator into, Accumulator from) {
        into.words[word] += from.words[word];
    }

    @Override
    public void writeResult(Accumulator accumulator, Row target, int field) {
        target.setWord(field, accumulator.words[word]);
    }
}
