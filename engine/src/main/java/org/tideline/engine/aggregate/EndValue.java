package org.tideline.engine.aggregate;

import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.Values;

/** FIRST_VALUE or LAST_VALUE of rows that are never retracted, in the order of arrival. */
record EndValue(Type resultType, boolean last, int number, int slot) implements AggregateFunction {
    @Override
    public void add(Accumulator accumulator, Feed feed) {
        if (yields(accumulator, feed.number)) {
            accumulator.setWord(number, feed.number);
            accumulator.objects[slot] = feed.value.boxed(resultType);
        }
    }

    @Override
    public void merge(Accumulator into, Accumulator from, int sign) {
        if (from.objects[slot] != null && yields(into, from.word(number))) {
            into.setWord(number, from.word(number));
            into.objects[slot] = from.objects[slot];
        }
    }

    @Override
    public void writeResult(Accumulator accumulator, Row target, int field) {
        target.set(field, accumulator.objects[slot]);
    }

    @Override
    public void writeObjects(Accumulator accumulator, StateOutput out) {
        Values.write(accumulator.objects[slot], out);
    }

    @Override
    public void readObjects(Accumulator accumulator, StateInput in) {
        accumulator.objects[slot] = Values.read(in);
    }

    private boolean yields(Accumulator accumulator, long offered) {
        return accumulator.objects[slot] == null || (offered > accumulator.word(number)) == last;
    }
}
