package org.tideline.engine.aggregate;

import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;

/** SUM of DOUBLE, or AVG. */
record RealSum(int count, int sum, boolean averaged) implements AggregateFunction {
    @Override
    public Type resultType() {
        return Type.Scalar.DOUBLE;
    }

    @Override
    public void add(Accumulator accumulator, Feed feed) {
        increase(accumulator, feed.sign, feed.sign * feed.value.asDouble());
    }

    @Override
    public void merge(Accumulator into, Accumulator from, int sign) {
        increase(into, sign * from.word(count), sign * total(from));
    }

    @Override
    public void writeResult(Accumulator accumulator, Row target, int field) {
        long values = accumulator.word(count);
        if (values > 0) {
            double result = averaged ? total(accumulator) / values : total(accumulator);
            target.setWord(field, Double.doubleToRawLongBits(result));
        } else {
            target.setNull(field);
        }
    }

    private void increase(Accumulator accumulator, long values, double amount) {
        accumulator.increase(count, values);
        // Once all is retracted, no rounding error is left over.
        double total = accumulator.word(count) == 0 ? 0 : total(accumulator) + amount;
        accumulator.setWord(sum, Double.doubleToRawLongBits(total));
    }

    private double total(Accumulator accumulator) {
        return Double.longBitsToDouble(accumulator.word(sum));
    }
}
