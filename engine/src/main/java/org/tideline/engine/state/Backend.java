package org.tideline.engine.state;

/** The state backends, as courses name them. Memory and fs differ only in where checkpoints go. */
public enum Backend {
    MEMORY,
    FS,
    ROCKSDB
}
