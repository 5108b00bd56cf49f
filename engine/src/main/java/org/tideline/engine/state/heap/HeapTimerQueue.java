package org.tideline.engine.state.heap;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Timer;
import org.tideline.engine.state.TimerQueue;
import org.tideline.engine.time.Times;

/** Timers in a bucket for each time. Windows end together, so a bucket is sorted once, when it falls due. */
final class HeapTimerQueue implements TimerQueue {
    private final NavigableMap<Long, Bucket> buckets = new TreeMap<>();
    private @Nullable Bucket first;
    private long firstTime = Times.NEVER;

    @Override
    public void add(Timer timer) {
        Bucket bucket = bucketAt(timer.time());
        if (bucket == null) {
            bucket = new Bucket();
            buckets.put(timer.time(), bucket);
            if (timer.time() <= firstTime) {
                first = bucket;
                firstTime = timer.time();
            }
        }
        bucket.add(timer);
    }

    @Override
    public void remove(Timer timer) {
        Bucket bucket = bucketAt(timer.time());
        if (bucket != null) {
            bucket.timers.remove(timer);
            dropIfEmpty(timer.time(), bucket);
        }
    }

    @Override
    public boolean isEmpty() {
        return first == null;
    }

    @Override
    public long firstTime() {
        return firstTime;
    }

    @Override
    public Timer poll() {
        Bucket bucket = requireNonNull(first);
        Timer timer = bucket.poll();
        dropIfEmpty(firstTime, bucket);
        return timer;
    }

    @Override
    public void forEach(Consumer<Timer> visitor) {
        buckets.values().forEach(bucket -> bucket.timers.forEach(visitor));
    }

    private @Nullable Bucket bucketAt(long time) {
        return time == firstTime ? first : buckets.get(time);
    }

    private void dropIfEmpty(long time, Bucket bucket) {
        if (bucket.timers.isEmpty()) {
            buckets.remove(time);
            Map.Entry<Long, Bucket> next = buckets.firstEntry();
            first = next == null ? null : next.getValue();
            firstTime = next == null ? Times.NEVER : next.getKey();
        }
    }

    private static final class Bucket {
        final Set<Timer> timers = new HashSet<>(2);
        private @Nullable List<Timer> sorted;
        private int polled;

        void add(Timer timer) {
            if (timers.add(timer)) {
                sorted = null;
            }
        }

        Timer poll() {
            if (sorted == null) {
                // Not a Timer[]: the JIT takes the sort's arrays for Object[], and would compile it over and over.
                sorted = new ArrayList<>(timers);
                sorted.sort(null);
                polled = 0;
            }
            // Those that were deleted since the sort are passed over.
            while (!timers.remove(sorted.get(polled))) {
                polled++;
            }
            return sorted.get(polled++);
        }
    }
}
