package org.tideline.engine.state.rocksdb;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Lookups;
import org.tideline.engine.state.Timer;
import org.tideline.engine.state.TimerQueue;
import org.tideline.engine.state.heap.HeapTimerQueue;

/** Timers in RocksDB. New ones wait on the heap until the budget runs out; stored ones are read back in blocks. */
final class RocksTimerQueue implements TimerQueue, WriteBackCache {
    private static final byte[] NOTHING = {};
    private static final int HEAP_BYTES_PER_TIMER = 64;
    private static final int LARGEST_BLOCK = 4096;

    private final Keyspace keyspace;
    private final CacheBudget budget;
    private final long blockSize;
    /** The new ones, and all stored ones up to {@link #unread}. */
    private final HeapTimerQueue near = new HeapTimerQueue();
    /** Those of {@link #near} that are stored too, and so must be deleted there when they go. */
    private final Set<Timer> read = new HashSet<>();
    /** The first stored timer that has not been read, which is after the first that has. Null if there is none. */
    private @Nullable Timer unread;

    RocksTimerQueue(Keyspace keyspace, CacheBudget budget) {
        this.keyspace = keyspace;
        this.budget = budget;
        blockSize = Math.max(1, Math.min(LARGEST_BLOCK, budget.bytes() / HEAP_BYTES_PER_TIMER / 16));
        readBlock(out -> {});
    }

    @Override
    public void add(long time, Object key, long namespace) {
        near.add(time, key, namespace);
        budget.spend(HEAP_BYTES_PER_TIMER);
    }

    @Override
    public void remove(Timer timer) {
        near.remove(timer);
        if (unread != null && timer.compareTo(unread) >= 0) {
            keyspace.write(timer::write, null);
        }
        forget(timer);
    }

    @Override
    public boolean isEmpty() {
        return near.isEmpty();
    }

    @Override
    public long firstTime() {
        return near.firstTime();
    }

    @Override
    public Timer poll() {
        Timer first = near.poll();
        forget(first);
        return first;
    }

    @Override
    public void peek(Lookups into, boolean withNamespaces) {
        near.peek(into, withNamespaces);
    }

    @Override
    public void forEach(Consumer<Timer> visitor) {
        if (unread == null) {
            near.forEach(visitor);
        } else {
            writeBack();
            keyspace.forEach((timer, nothing) -> visitor.accept(Timer.read(timer)));
        }
    }

    @Override
    public Object contents() {
        return List.of(near, read);
    }

    @Override
    public long bytes() {
        return Math.max(0, near.listed() - read.size()) * HEAP_BYTES_PER_TIMER;
    }

    @Override
    public void shed() {
        writeBack();
    }

    /** Moves all that wait into RocksDB, and reads the first block again. */
    @Override
    public void writeBack() {
        Timer first = null;
        while (!near.isEmpty()) {
            Timer timer = near.poll();
            first = first == null ? timer : first;
            if (!read.contains(timer)) {
                keyspace.write(timer::write, NOTHING);
            }
        }
        keyspace.flush();
        read.clear();
        if (first != null) {
            readBlock(first::write);
        }
    }

    /** Keeps at least one timer from before {@link #unread} at hand, so that the first on the heap is the first of all. */
    private void forget(Timer gone) {
        if (!read.isEmpty() && read.remove(gone)) {
            keyspace.write(gone::write, null);
            if (read.isEmpty() && unread != null) {
                // Starting here skips the tombstones of the timers that have fired.
                readBlock(unread::write);
            }
        }
    }

    private void readBlock(Keyspace.Key from) {
        unread = null;
        keyspace.scan(from, (bytes, nothing) -> {
            Timer timer = Timer.read(bytes);
            if (read.size() == blockSize) {
                unread = timer;
                return false;
            }
            read.add(timer);
            near.add(timer);
            return true;
        });
    }
}
