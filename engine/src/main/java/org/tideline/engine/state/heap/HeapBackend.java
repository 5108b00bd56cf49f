package org.tideline.engine.state.heap;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.StateBackend;
import org.tideline.engine.state.StateEntries;
import org.tideline.engine.state.StateSize;
import org.tideline.engine.state.StateTable;
import org.tideline.engine.state.TimerQueue;

/** Keeps state as objects on the heap. */
public final class HeapBackend implements StateBackend {
    private final List<Supplier<StateSize>> parts = new ArrayList<>();

    @Override
    public <V> StateTable<V> newTable(Codec<V> codec) {
        StateTable<V> table = new HeapTable<>();
        parts.add(() -> StateEntries.measure(table, codec));
        return table;
    }

    @Override
    public TimerQueue newTimerQueue() {
        TimerQueue queue = new HeapTimerQueue();
        parts.add(() -> StateEntries.measure(queue));
        return queue;
    }

    @Override
    public long measureBytes() {
        return parts.stream().mapToLong(part -> part.get().serialisedBytes()).sum();
    }

    @Override
    public void close() {
        parts.clear();
    }
}
