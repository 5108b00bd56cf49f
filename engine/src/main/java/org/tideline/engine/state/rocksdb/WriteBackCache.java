package org.tideline.engine.state.rocksdb;

/** What a table or a timer queue keeps on the heap in front of RocksDB. */
interface WriteBackCache {
    /** Gives RocksDB all that it lacks. */
    void writeBack();

    /** To be weighed. */
    Object contents();
}
