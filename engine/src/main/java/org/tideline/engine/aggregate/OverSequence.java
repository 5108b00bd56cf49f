package org.tideline.engine.aggregate;

import java.util.function.Function;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;

/**
 * An aggregate that must remember every value in order: a list, or a first or last value that may be retracted.
 *
 * @param result of a sequence that is not empty
 */
record OverSequence(Type valueType, Type resultType, boolean retracting, Function<Sequence, Object> result, int slot)
        implements AggregateFunction {
    @Override
    public void add(Accumulator accumulator, Feed feed) {
        sequence(accumulator).change(feed.number, feed.value.boxed(valueType), feed.time, feed.sign);
    }

    @Override
    public void merge(Accumulator into, Accumulator from, int sign) {
        sequence(into).changeAll(sequence(from), sign);
    }

    @Override
    public void writeResult(Accumulator accumulator, Row target, int field) {
        Sequence sequence = sequence(accumulator);
        target.set(field, sequence.isEmpty() ? null : result.apply(sequence));
    }

    @Override
    public void writeObjects(Accumulator accumulator, StateOutput out) {
        sequence(accumulator).write(out);
    }

    @Override
    public void readObjects(Accumulator accumulator, StateInput in) {
        sequence(accumulator).read(in);
    }

    private Sequence sequence(Accumulator accumulator) {
        return accumulator.object(slot, () -> new Sequence(retracting));
    }
}
