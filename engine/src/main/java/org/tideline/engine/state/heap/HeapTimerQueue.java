package org.tideline.engine.state.heap;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Timer;
import org.tideline.engine.state.TimerQueue;
import org.tideline.engine.time.Times;

/** Timers in a bucket for each time. */
final class HeapTimerQueue implements TimerQueue {
    private final NavigableMap<Long, TimerBucket> buckets = new TreeMap<>();
    private @Nullable TimerBucket first;
    private long firstTime = Times.NEVER;

    @Override
    public void add(Timer timer) {
        TimerBucket bucket = bucketAt(timer.time());
        if (bucket == null) {
            bucket = new TimerBucket();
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
        TimerBucket bucket = bucketAt(timer.time());
        if (bucket != null) {
            bucket.remove(timer);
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
        TimerBucket bucket = requireNonNull(first);
        Timer timer = bucket.poll();
        dropIfEmpty(firstTime, bucket);
        return timer;
    }

    @Override
    public void forEach(Consumer<Timer> visitor) {
        buckets.values().forEach(bucket -> bucket.timers().forEach(visitor));
    }

    private @Nullable TimerBucket bucketAt(long time) {
        return time == firstTime ? first : buckets.get(time);
    }

    private void dropIfEmpty(long time, TimerBucket bucket) {
        if (bucket.isEmpty()) {
            buckets.remove(time);
            Map.Entry<Long, TimerBucket> next = buckets.firstEntry();
            first = next == null ? null : next.getValue();
            firstTime = next == null ? Times.NEVER : next.getKey();
        }
    }
}
