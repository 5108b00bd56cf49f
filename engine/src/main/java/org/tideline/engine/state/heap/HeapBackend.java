package org.tideline.engine.state.heap;

import java.util.ArrayList;
import java.util.List;
import org.tideline.engine.state.BackendUsage;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.HeapSize;
import org.tideline.engine.state.StateBackend;
import org.tideline.engine.state.StateTable;
import org.tideline.engine.state.TimerQueue;

/** Keeps state as objects on the heap. */
public final class HeapBackend implements StateBackend {
    private final List<StateTable<?>> tables = new ArrayList<>();
    private final List<TimerQueue> queues = new ArrayList<>();

    @Override
    public <V> StateTable<V> newTable(Codec<V> codec) {
        StateTable<V> table = new HeapTable<>();
        tables.add(table);
        return table;
    }

    @Override
    public TimerQueue newTimerQueue() {
        TimerQueue queue = new HeapTimerQueue();
        queues.add(queue);
        return queue;
    }

    /** Timers count one by one, since how a queue lays them out depends on who has looked at it. */
    @Override
    public long heapBytes() {
        List<Object> parts = new ArrayList<>(tables);
        queues.forEach(queue -> queue.forEach(parts::add));
        return HeapSize.of(parts);
    }

    @Override
    public BackendUsage measure() {
        return new BackendUsage(heapBytes(), 0, 0);
    }

    @Override
    public void close() {
        tables.clear();
        queues.clear();
    }
}
