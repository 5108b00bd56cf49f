package org.tideline.engine.state.rocksdb;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Timer;
import org.tideline.engine.state.TimerQueue;
import org.tideline.engine.time.Times;

/** Timers in RocksDB, with the first ones in order on the heap. */
final class RocksTimerQueue implements TimerQueue, WriteBackCache {
    private static final byte[] NOTHING = {};

    private final Keyspace keyspace;
    private final long capacity;

    /** Every timer up to the horizon, with whether it is in RocksDB too. Empty only if the queue is. */
    private final NavigableMap<Timer, Boolean> near = new TreeMap<>();

    /** Timers after this one are in RocksDB alone. Null if there are none. */
    private @Nullable Timer horizon;

    private long firstTime = Times.NEVER;

    RocksTimerQueue(Keyspace keyspace, long capacity) {
        this.keyspace = keyspace;
        this.capacity = capacity;
        loadFrom(out -> {});
    }

    @Override
    public void add(Timer timer) {
        if (isBeyondHorizon(timer)) {
            keyspace.put(timer::write, NOTHING);
            return;
        }
        near.putIfAbsent(timer, false);
        firstTime = Math.min(firstTime, timer.time());
        if (near.size() > capacity) {
            store(near.lastEntry());
            near.pollLastEntry();
            horizon = near.lastKey();
        }
    }

    @Override
    public void remove(Timer timer) {
        if (isBeyondHorizon(timer) || Boolean.TRUE.equals(near.remove(timer))) {
            keyspace.delete(timer::write);
        }
        if (near.isEmpty() && horizon != null) {
            // Starting at the old horizon skips the tombstones of the timers that have fired.
            loadFrom(horizon::write);
        }
        noteFirstTime();
    }

    @Override
    public boolean isEmpty() {
        return near.isEmpty();
    }

    @Override
    public long firstTime() {
        return firstTime;
    }

    @Override
    public Timer poll() {
        Timer first = near.firstKey();
        remove(first);
        return first;
    }

    @Override
    public void forEach(Consumer<Timer> visitor) {
        writeBack();
        keyspace.forEach((timer, nothing) -> visitor.accept(Timer.read(timer)));
    }

    @Override
    public Object contents() {
        return near;
    }

    @Override
    public void writeBack() {
        for (Map.Entry<Timer, Boolean> entry : near.entrySet()) {
            store(entry);
            entry.setValue(true);
        }
    }

    private boolean isBeyondHorizon(Timer timer) {
        return horizon != null && timer.compareTo(horizon) > 0;
    }

    private void store(Map.Entry<Timer, Boolean> entry) {
        if (!entry.getValue()) {
            keyspace.put(entry.getKey()::write, NOTHING);
        }
    }

    private void noteFirstTime() {
        firstTime = near.isEmpty() ? Times.NEVER : near.firstKey().time();
    }

    private void loadFrom(Keyspace.Key start) {
        long room = capacity / 2;
        keyspace.scan(start, (timer, nothing) -> {
            near.put(Timer.read(timer), true);
            return near.size() < room;
        });
        horizon = near.size() < room ? null : near.lastKey();
        noteFirstTime();
    }
}
