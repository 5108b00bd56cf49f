package org.tideline.engine.state.rocksdb;

import java.io.IOException;
import java.nio.file.Path;

/** Files that together are a whole RocksDB. One that ends in {@code .sst} never changes once it is written. */
@FunctionalInterface
public interface RocksFiles {
    static boolean isImmutable(String name) {
        return name.endsWith(".sst");
    }

    void copyInto(Path folder) throws IOException;
}
