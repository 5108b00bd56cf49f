package org.tideline.engine.state.rocksdb;

/**
 * The memory that RocksDB and what stands in front of it may use.
 *
 * @param writeBackBytes about this much heap for all tables and timer queues together
 */
public record RocksSettings(long blockCacheBytes, long writeBufferBytes, long writeBackBytes) {
    public static final RocksSettings DEFAULT = new RocksSettings(
            32 << 20, 64 << 20, Math.min(512 << 20, Runtime.getRuntime().maxMemory() / 5));

    public RocksSettings withWriteBackBytes(long bytes) {
        return new RocksSettings(blockCacheBytes, writeBufferBytes, bytes);
    }
}
