package org.tideline.engine.state.heap;

import static java.util.Objects.requireNonNull;

import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Lookups;
import org.tideline.engine.state.Timer;
import org.tideline.engine.state.TimerQueue;
import org.tideline.engine.time.Times;

/** Timers in a bucket for each quarter of a second. */
public final class HeapTimerQueue implements TimerQueue {
    private static final int RECENT = 16;

    private final NavigableMap<Long, TimerBucket> buckets = new TreeMap<>();
    private final long[] recentSpans = new long[RECENT];
    private final @Nullable TimerBucket[] recent = new TimerBucket[RECENT];
    private @Nullable TimerBucket first;
    private long firstTime = Times.NEVER;
    private long listed;

    @Override
    public void add(Timer timer) {
        TimerBucket bucket = bucketOf(timer);
        if (bucket == null) {
            bucket = new TimerBucket();
            buckets.put(spanOf(timer), bucket);
        }
        listed -= bucket.listed();
        bucket.add(timer);
        listed += bucket.listed();
        if (timer.time() <= firstTime) {
            first = bucket;
            firstTime = timer.time();
        }
    }

    @Override
    public void remove(Timer timer) {
        TimerBucket bucket = bucketOf(timer);
        if (bucket != null) {
            listed -= bucket.listed();
            bucket.remove(timer);
            settle(bucket, timer);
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
        listed -= bucket.listed();
        Timer timer = bucket.poll();
        settle(bucket, timer);
        return timer;
    }

    @Override
    public void peek(Lookups into, boolean withNamespaces) {
        if (first != null) {
            first.peek(into, withNamespaces);
        }
    }

    @Override
    public void forEach(Consumer<Timer> visitor) {
        listed = 0;
        for (TimerBucket bucket : buckets.values()) {
            bucket.forEach(visitor);
            listed += bucket.listed();
        }
    }

    /** About how many it holds, repeats and deleted ones included. */
    public long listed() {
        return listed;
    }

    /** Once a timer has left the bucket. */
    private void settle(TimerBucket bucket, Timer gone) {
        if (bucket.isEmpty()) {
            buckets.remove(spanOf(gone));
            recent[(int) spanOf(gone) & (RECENT - 1)] = null;
            first = buckets.isEmpty() ? null : buckets.firstEntry().getValue();
        } else {
            listed += bucket.listed();
        }
        if (first == null) {
            firstTime = Times.NEVER;
            listed = 0;
        } else if (gone.time() == firstTime) {
            listed -= first.listed();
            firstTime = first.firstTime();
            listed += first.listed();
        }
    }

    private @Nullable TimerBucket bucketOf(Timer timer) {
        long span = spanOf(timer);
        int slot = (int) span & (RECENT - 1);
        if (recent[slot] == null || recentSpans[slot] != span) {
            recent[slot] = buckets.get(span);
            recentSpans[slot] = span;
        }
        return recent[slot];
    }

    private static long spanOf(Timer timer) {
        return timer.time() >> TimerBucket.SPAN_BITS;
    }
}
