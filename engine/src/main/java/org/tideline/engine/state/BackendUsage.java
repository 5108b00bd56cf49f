package org.tideline.engine.state;

/**
 * The room that a backend's working state takes.
 *
 * @param heapBytes an estimate; for RocksDB, that of the caches in front of it
 */
public record BackendUsage(long heapBytes, long memtableBytes, long fileBytes) {}
