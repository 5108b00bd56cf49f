package org.tideline.engine.state.rocksdb;

/** What a table or a timer queue keeps on the heap in front of RocksDB. */
interface WriteBackCache {
    /** Gives RocksDB all that it lacks. */
    void writeBack();

    /** A cheap estimate of the heap that it could give up. */
    long bytes();

    /** Gives up a good part of that. */
    void shed();

    /** To be weighed. */
    Object contents();
}
