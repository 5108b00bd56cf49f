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
        offer(accumulator.words, feed.value.word);
    }

    @Override
    public void merge(Accumulator into, Accumulator from, int sign) {
        if (from.words[seen] != 0) {
            offer(into.words, from.words[best]);
        }
    }

    @Override
    public void writeResult(Accumulator accumulator, Row target, int field) {
        if (accumulator.words[seen] != 0) {
            target.setWord(field, accumulator.words[best]);
        } else {
            target.setNull(field);
        }
    }

    private void offer(long[] words, long value) {
        int order = resultType == Type.Scalar.DOUBLE
                ? Double.compare(Double.longBitsToDouble(value), Double.longBitsToDouble(words[best]))
                : Long.compare(value, words[best]);
        if (words[seen] == 0 || order * direction > 0) {
            words[seen] = 1;
            words[best] = value;
        }
    }
}
