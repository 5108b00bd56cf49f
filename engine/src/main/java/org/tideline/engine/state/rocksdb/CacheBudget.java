package org.tideline.engine.state.rocksdb;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The heap that all caches of one backend share. */
final class CacheBudget {
    private final long bytes;
    private final List<WriteBackCache> caches = new ArrayList<>();
    private long roomLeft;

    CacheBudget(long bytes) {
        this.bytes = bytes;
    }

    long bytes() {
        return bytes;
    }

    List<WriteBackCache> caches() {
        return caches;
    }

    /** A cache has grown by this much. What they have given back is found out only when the room seems used up. */
    void spend(long grown) {
        roomLeft -= grown;
        if (roomLeft < 0) {
            makeRoom();
        }
    }

    private void makeRoom() {
        if (used() > bytes - bytes / 16) {
            Collections.max(caches, Comparator.comparingLong(WriteBackCache::bytes))
                    .shed();
        }
        roomLeft = bytes - used();
    }

    private long used() {
        return caches.stream().mapToLong(WriteBackCache::bytes).sum();
    }
}
