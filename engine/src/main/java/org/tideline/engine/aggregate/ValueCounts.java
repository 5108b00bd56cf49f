package org.tideline.engine.aggregate;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.BiConsumer;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.Values;

/** Values, with how often each is there. */
record ValueCounts(Map<Object, Long> counts) {
    /** Says whether the value has thereby come or gone. Taking out one that is not there does nothing. */
    boolean increase(Object value, long times) {
        long now = counts.merge(value, times, Long::sum);
        if (now <= 0) {
            counts.remove(value);
        }
        return (now > 0) != (now - times > 0);
    }

    void forEach(BiConsumer<Object, Long> visitor) {
        counts.forEach(visitor);
    }

    void write(StateOutput out) {
        out.writeLong(counts.size());
        counts.forEach((value, times) -> {
            Values.write(value, out);
            out.writeLong(times);
        });
    }

    void read(StateInput in) {
        for (int left = in.readInt(); left > 0; left--) {
            counts.put(requireNonNull(Values.read(in)), in.readLong());
        }
    }
}
