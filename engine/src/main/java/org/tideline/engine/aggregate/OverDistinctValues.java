package org.tideline.engine.aggregate;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.Values;

/**
 * An aggregate that must remember each value and how often it is there: one with DISTINCT, or a MIN or MAX whose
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
    public void add(Accumulator accumulator, Cell value, int sign) {
        increase(counts(accumulator), value.boxed(valueType), sign);
    }

    @Override
    public void merge(Accumulator into, Accumulator from) {
        Map<Object, Long> target = counts(into);
        counts(from).forEach((value, times) -> increase(target, value, times));
    }

    @Override
    public void writeResult(Accumulator accumulator, Row target, int field) {
        target.set(field, result.apply(counts(accumulator).keySet()));
    }

    @Override
    public void writeObjects(Accumulator accumulator, StateOutput out) {
        Map<Object, Long> counts = counts(accumulator);
        out.writeLong(counts.size());
        counts.forEach((value, times) -> {
            Values.write(value, out);
            out.writeLong(times);
        });
    }

    @Override
    public void readObjects(Accumulator accumulator, StateInput in) {
        Map<Object, Long> counts = counts(accumulator);
        for (int left = in.readInt(); left > 0; left--) {
            counts.put(requireNonNull(Values.read(in)), in.readLong());
        }
    }

    private static void increase(Map<Object, Long> counts, Object value, long times) {
        if (counts.merge(value, times, Long::sum) <= 0) {
            counts.remove(value);
        }
    }

    @SuppressWarnings("unchecked")
    private Map<Object, Long> counts(Accumulator accumulator) {
        Object counts = accumulator.objects[slot];
        if (counts == null) {
            counts = order == null ? new HashMap<Object, Long>() : new TreeMap<Object, Long>(order);
            accumulator.objects[slot] = counts;
        }
        return (Map<Object, Long>) counts;
    }
}
