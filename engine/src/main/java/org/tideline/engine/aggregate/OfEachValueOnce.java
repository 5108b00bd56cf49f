package org.tideline.engine.aggregate;

import java.util.TreeMap;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;

/** SUM or AVG with DISTINCT: the plain function hears of a number only when it first comes and when it last goes. */
record OfEachValueOnce(AggregateFunction plain, int slot) implements AggregateFunction {
    @Override
    public Type resultType() {
        return plain.resultType();
    }

    @Override
    public void add(Accumulator accumulator, Feed feed) {
        if (counts(accumulator).increase(feed.value.word, feed.sign)) {
            plain.add(accumulator, feed);
        }
    }

    @Override
    public void merge(Accumulator into, Accumulator from, int sign) {
        Feed feed = new Feed();
        feed.sign = sign;
        counts(from).forEach((word, times) -> {
            feed.value.word = (Long) word;
            if (counts(into).increase(word, sign * times)) {
                plain.add(into, feed);
            }
        });
    }

    @Override
    public void writeResult(Accumulator accumulator, Row target, int field) {
        plain.writeResult(accumulator, target, field);
    }

    @Override
    public void writeObjects(Accumulator accumulator, StateOutput out) {
        counts(accumulator).write(out);
    }

    @Override
    public void readObjects(Accumulator accumulator, StateInput in) {
        counts(accumulator).read(in);
    }

    /** Sorted, so that a merge adds doubles in one order whatever the map has been through. */
    private ValueCounts counts(Accumulator accumulator) {
        return accumulator.object(slot, () -> new ValueCounts(new TreeMap<>()));
    }
}
