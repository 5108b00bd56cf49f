package org.tideline.engine.state;

import java.util.function.BiConsumer;
import java.util.function.Function;

/** Turns a state value into bytes and back. */
public interface Codec<V> {
    void write(V value, StateOutput out);

    V read(StateInput in);

    static <V> Codec<V> of(BiConsumer<V, StateOutput> writer, Function<StateInput, V> reader) {
        return new Codec<>() {
            @Override
            public void write(V value, StateOutput out) {
                writer.accept(value, out);
            }

            @Override
            public V read(StateInput in) {
                return reader.apply(in);
            }
        };
    }
}
