package org.tideline.engine.state.rocksdb;

import java.util.ArrayList;
import java.util.List;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.StateBackend;
import org.tideline.engine.state.StateTable;
import org.tideline.engine.state.TimerQueue;

/** Keeps state in a RocksDB of its own, behind write-back caches of a fixed size. */
public final class RocksBackend implements StateBackend {
    private static final int DEFAULT_CACHE_BYTES = 16 << 20;
    private static final int HEAP_BYTES_PER_TIMER = 128;

    private final Database database = new Database();
    private final List<Runnable> writeBacks = new ArrayList<>();
    private final int cacheBytes;

    public RocksBackend() {
        this(DEFAULT_CACHE_BYTES);
    }

    /** With about this much heap in front of each table and each timer queue. */
    public RocksBackend(int cacheBytes) {
        this.cacheBytes = cacheBytes;
    }

    @Override
    public <V> StateTable<V> newTable(Codec<V> codec) {
        RocksTable<V> table = new RocksTable<>(nextKeyspace(), codec, cacheBytes);
        writeBacks.add(table::writeBack);
        return table;
    }

    @Override
    public TimerQueue newTimerQueue() {
        RocksTimerQueue queue = new RocksTimerQueue(nextKeyspace(), Math.max(2, cacheBytes / HEAP_BYTES_PER_TIMER));
        writeBacks.add(queue::writeBack);
        return queue;
    }

    /** The caches are written back first, so that RocksDB's own figures cover all of the state. */
    @Override
    public long measureBytes() {
        writeBacks.forEach(Runnable::run);
        return database.memtableAndFileBytes();
    }

    @Override
    public void close() {
        database.close();
    }

    private Keyspace nextKeyspace() {
        return new Keyspace(database, writeBacks.size());
    }
}
