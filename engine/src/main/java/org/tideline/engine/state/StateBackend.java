package org.tideline.engine.state;

/** Holds the keyed state and timers of one run. */
public interface StateBackend extends AutoCloseable {
    <V> StateTable<V> newTable(Codec<V> codec);

    TimerQueue newTimerQueue();

    /** An estimate, which walks all that is on the heap. */
    long heapBytes();

    BackendUsage measure();

    @Override
    void close();
}
