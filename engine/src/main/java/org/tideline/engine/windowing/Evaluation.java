package org.tideline.engine.windowing;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tideline.engine.aggregate.Accumulator;
import org.tideline.engine.data.Row;
import org.tideline.engine.state.Codec;
import org.tideline.engine.time.Window;

/**
 * What a window keeps of its rows, and what it makes of them when it fires.
 *
 * @param <C> a window's contents
 */
public interface Evaluation<C> {
    C empty();

    /** Adds the row in hand. */
    void add(Object key, C contents, int input, Row row);

    /** Leaves {@code from} as it is. */
    void addAll(C into, C from);

    /** Hands over the rows of a firing. Each is valid until the next is made. */
    void evaluate(Object key, Window window, C contents, Consumer<Row> results);

    Codec<C> codec();

    /** A new one, for one user. */
    default Packing<C> newPacking() {
        return Packing.asObjects();
    }

    /** See {@link StateTable.Toucher}. */
    default int touch(C contents) {
        return contents instanceof Accumulator accumulator && accumulator.isEmpty() ? 0 : 1;
    }

    /** These contents are about to be removed from the state for good. */
    default void discard(Object key, Supplier<C> contents) {}

    /** A late row as the port {@code late} has it. */
    default Row asLate(int input, Row row) {
        return row;
    }
}
