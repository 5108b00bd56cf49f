package org.tideline.engine.aggregate;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.term.Comparison;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.Values;

/**
 * MIN or MAX of text that is never retracted.
 *
 * @param direction 1 for MAX, -1 for MIN
 */
record TextExtreme(int direction, int best) implements AggregateFunction {
    @Override
    public Type resultType() {
        return Type.Scalar.STRING;
    }

    @Override
    public void add(Accumulator accumulator, Feed feed) {
        offer(accumulator, feed.value.object());
    }

    @Override
    public void merge(Accumulator into, Accumulator from, int sign) {
        offer(into, from.objects[best]);
    }

    @Override
    public void writeResult(Accumulator accumulator, Row target, int field) {
        target.set(field, accumulator.objects[best]);
    }

    @Override
    public void writeObjects(Accumulator accumulator, StateOutput out) {
        Values.write(accumulator.objects[best], out);
    }

    @Override
    public void readObjects(Accumulator accumulator, StateInput in) {
        accumulator.objects[best] = Values.read(in);
    }

    private void offer(Accumulator accumulator, @Nullable Object value) {
        Object held = accumulator.objects[best];
        if (value != null && (held == null || Comparison.ASCENDING.compare(value, held) * direction > 0)) {
            accumulator.objects[best] = value;
        }
    }
}
