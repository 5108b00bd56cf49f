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
    private final List<Object> parts = new ArrayList<>();

    @Override
    public <V> StateTable<V> newTable(Codec<V> codec) {
        return keep(new HeapTable<>());
    }

    @Override
    public TimerQueue newTimerQueue() {
        return keep(new HeapTimerQueue());
    }

    @Override
    public long heapBytes() {
        return HeapSize.of(parts);
    }

    @Override
    public BackendUsage measure() {
        return new BackendUsage(heapBytes(), 0, 0);
    }

    @Override
    public void close() {
        parts.clear();
    }

    private <T> T keep(T part) {
        parts.add(part);
        return part;
    }
}
