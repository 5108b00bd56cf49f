package org.tideline.engine.state.rocksdb;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.BackendUsage;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.HeapSize;
import org.tideline.engine.state.StateBackend;
import org.tideline.engine.state.StateTable;
import org.tideline.engine.state.TimerQueue;

/** Keeps state in a RocksDB of its own, behind write-back caches that share a fixed budget. */
public final class RocksBackend implements StateBackend {

    private final Database database;
    private final CacheBudget budget;
    private final boolean restored;
    private final List<WriteBackCache> caches;

    public RocksBackend(RocksSettings settings) {
        this(settings, null);
    }

    /** Starts with what was {@linkplain #export exported}. Tables and queues must be made in the same order again. */
    public RocksBackend(RocksSettings settings, @Nullable RocksFiles files) {
        database = new Database(settings, files);
        budget = new CacheBudget(settings.writeBackBytes());
        caches = budget.caches();
        restored = files != null;
    }

    @Override
    public <V> StateTable<V> newTable(Codec<V> codec) {
        return keep(new RocksTable<>(nextKeyspace(), codec, budget));
    }

    @Override
    public TimerQueue newTimerQueue() {
        return keep(new RocksTimerQueue(nextKeyspace(), budget));
    }

    @Override
    public long heapBytes() {
        return HeapSize.of(caches.stream().map(WriteBackCache::contents).toList());
    }

    /** The caches are written back first, so that RocksDB's own figures cover all of the state. */
    @Override
    public BackendUsage measure() {
        caches.forEach(WriteBackCache::writeBack);
        return new BackendUsage(heapBytes(), database.memtableBytes(), database.fileBytes());
    }

    /** Flushes all state into files, which stay until the next export. */
    public List<Path> export() throws IOException {
        caches.forEach(WriteBackCache::writeBack);
        return database.export();
    }

    @Override
    public void close() {
        database.close();
    }

    private <T extends WriteBackCache> T keep(T cache) {
        caches.add(cache);
        return cache;
    }

    private Keyspace nextKeyspace() {
        return new Keyspace(database, caches.size(), !restored);
    }
}
