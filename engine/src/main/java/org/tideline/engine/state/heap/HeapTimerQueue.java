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
    private static final int MOST_RECENT = 1 << 14;

    private final NavigableMap<Long, TimerBucket> buckets = new TreeMap<>();
    private final Spares spares = new Spares();

    /** By the low bits of their spans, to spare the search of the tree. */
    private @Nullable TimerBucket[] recent = new TimerBucket[4];

    private @Nullable TimerBucket first;
    private long firstTime = Times.NEVER;
    private long listed;

    @Override
    public void add(long time, Object key, long namespace) {
        TimerBucket bucket = bucketOf(time);
        if (bucket == null) {
            bucket = open(spanOf(time));
        }
        listed -= bucket.listed();
        bucket.add(time, key, namespace);
        listed += bucket.listed();
        if (time <= firstTime) {
            first = bucket;
            firstTime = time;
        }
    }

    @Override
    public void remove(Timer timer) {
        TimerBucket bucket = bucketOf(timer.time());
        if (bucket != null) {
            listed -= bucket.listed();
            bucket.remove(timer);
            listed += bucket.listed();
            if (timer.time() == firstTime) {
                findFirst();
            } else if (bucket.listed() == 0) {
                close(bucket);
            }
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
        listed += bucket.listed();
        findFirst();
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

    /** Once a timer of the first time has gone. */
    private void findFirst() {
        while (first != null) {
            listed -= first.listed();
            firstTime = first.firstTime();
            listed += first.listed();
            if (first.listed() > 0) {
                return;
            }
            close(first);
            first = buckets.isEmpty() ? null : buckets.firstEntry().getValue();
        }
    }

    private TimerBucket open(long span) {
        TimerBucket bucket = new TimerBucket(span, spares);
        buckets.put(span, bucket);
        if (buckets.size() * 2 > recent.length && recent.length < MOST_RECENT) {
            recent = new TimerBucket[recent.length * 2];
        }
        return bucket;
    }

    private void close(TimerBucket bucket) {
        bucket.close();
        buckets.remove(bucket.span);
        recent[slotOf(bucket.span)] = null;
    }

    private @Nullable TimerBucket bucketOf(long time) {
        long span = spanOf(time);
        TimerBucket bucket = recent[slotOf(span)];
        if (bucket == null || bucket.span != span) {
            bucket = buckets.get(span);
            recent[slotOf(span)] = bucket;
        }
        return bucket;
    }

    private int slotOf(long span) {
        return (int) span & (recent.length - 1);
    }

    private static long spanOf(long time) {
        return time >> TimerBucket.SPAN_BITS;
    }
}
