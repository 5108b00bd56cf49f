package org.tideline.engine.aggregate;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;

/**
 * An aggregate that must remember each value and how often it is there: a distinct count, or a MIN or MAX whose
 * present result may be retracted.
 *
 * @param order in which {@code result} needs the values; null for any
 */
record OverDistinctValues(
        Type valueType,
        Type resultType,
        @Nullable Comparator<@Nullable Object> order,
        Function<Set<Object>, @Nullable Object> result,
        int slot)
        implements AggregateFunction {
    @Override
    public void add(Accumulator accumulator, Feed feed) {
        values(accumulator).increase(feed.value.boxed(valueType), feed.sign);
    }

    @Override
    public void merge(Accumulator into, Accumulator from, int sign) {
        ValueCounts target = values(into);
        values(from).forEach((value, times) -> target.increase(value, sign * times));
    }

    @Override
    public void writeResult(Accumulator accumulator, Row target, int field) {
        target.set(field, result.apply(values(accumulator).counts().keySet()));
    }

    @Override
    public void writeObjects(Accumulator accumulator, StateOutput out) {
        values(accumulator).write(out);
    }

    @Override
    public void readObjects(Accumulator accumulator, StateInput in) {
        values(accumulator).read(in);
    }

    private ValueCounts values(Accumulator accumulator) {
        return accumulator.object(slot, () -> new ValueCounts(order == null ? new HashMap<>() : new TreeMap<>(order)));
    }
}
