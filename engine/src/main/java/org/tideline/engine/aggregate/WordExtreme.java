package org.tideline.engine.aggregate;

import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;

/**
 * MIN or MAX of a number, a time or a truth value that is never retracted.
 *
 * @param direction 1 for MAX, -1 for MIN
 */
record WordExtreme(Type resultType, int direction, int seen, int best) implements AggregateFunction {
    @Override
    public void add(Accumulator accumulator, Feed feed) {
        offer(accumulator, feed.value.word);
    }

    @Override
    public void merge(Accumulator into, Accumulator from, int sign) {
        if (from.word(seen) != 0) {
            offer(into, from.word(best));
        }
    }

    @Override
    public void writeResult(Accumulator accumulator, Row target, int field) {
        if (accumulator.word(seen) != 0) {
            target.setWord(field, accumulator.word(best));
        } else {
            target.setNull(field);
        }
    }

    private void offer(Accumulator accumulator, long value) {
        int order = resultType == Type.Scalar.DOUBLE
                ? Double.compare(Double.longBitsToDouble(value), Double.longBitsToDouble(accumulator.word(best)))
                : Long.compare(value, accumulator.word(best));
        if (accumulator.word(seen) == 0 || order * direction > 0) {
            accumulator.setWord(seen, 1);
            accumulator.setWord(best, value);
        }
    }
}
