package org.tideline.engine.state;

import java.time.Instant;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Turns a state value into bytes and back, and into something that a person can read. */
public interface Codec<V> {
    void write(V value, StateOutput out);

    V read(StateInput in);

    /** The value, boxed as a row's fields are and sharing nothing that may change. */
    Object show(V value);

    static <V> Codec<V> of(
            BiConsumer<V, StateOutput> writer, Function<StateInput, V> reader, Function<V, Object> view) {
        return new Codec<>() {
            @Override
            public void write(V value, StateOutput out) {
                writer.accept(value, out);
            }

            @Override
            public V read(StateInput in) {
                return reader.apply(in);
            }

            @Override
            public Object show(V value) {
                return view.apply(value);
            }
        };
    }

    /** For epoch milliseconds. */
    static Codec<Long> ofTimes() {
        return of((time, out) -> out.writeLong(time), StateInput::readLong, Instant::ofEpochMilli);
    }
}
