package org.tideline.engine.state;

/** Holds the keyed state and timers of one run. */
public interface StateBackend extends AutoCloseable {
    <V> StateTable<V> newTable(Codec<V> codec);

    TimerQueue newTimerQueue();

    /** The bytes in use now: serialised entries and timers on the heap; memtables and files in RocksDB. */
    long measureBytes();

    @Override
    void close();
}
