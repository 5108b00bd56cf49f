package org.tideline.engine.state.heap;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Lookups;
import org.tideline.engine.state.Timer;
import org.tideline.engine.time.Times;

/**
 * The timers of a quarter of a second. Most are set once and never deleted, so they are only appended, and sorted when
 * the first falls due. A bucket that does see deletions or many repeats gets a hash set as well.
 */
final class TimerBucket {
    static final int SPAN_BITS = 8;
    private static final int FIRST_TIDYING = 1 << 14;
    private static final Timer[] NONE = {};

    private Timer[] sorted = NONE;
    private int polled;
    /** A few that came when the others were sorted already. */
    private @Nullable Queue<Timer> stragglers;

    private Timer[] appended = NONE;
    private int appendedCount;
    private long firstAppended = Times.NEVER;
    private long tidyAt = FIRST_TIDYING;
    /** Where there is one, it alone says which of the listed timers are set. */
    private @Nullable Set<Timer> indexed;

    /** Repeats and deleted ones included. */
    int listed() {
        return sorted.length - polled + appendedCount + (stragglers == null ? 0 : stragglers.size());
    }

    boolean isEmpty() {
        return indexed == null ? listed() == 0 : indexed.isEmpty();
    }

    void add(Timer timer) {
        if (indexed != null && !indexed.add(timer)) {
            return;
        }
        if (appendedCount == appended.length) {
            appended = Arrays.copyOf(appended, 2 * appendedCount + 2);
        }
        appended[appendedCount++] = timer;
        firstAppended = Math.min(firstAppended, timer.time());
        if (appendedCount >= tidyAt) {
            tidy();
        }
    }

    void remove(Timer timer) {
        if (indexed == null) {
            indexed = new HashSet<>(Arrays.asList(allListed()));
        }
        indexed.remove(timer);
    }

    /** Of a bucket that is not empty. */
    long firstTime() {
        if (indexed != null) {
            return requireNonNull(first()).time();
        }
        Timer head = head();
        return head == null ? firstAppended : Math.min(firstAppended, head.time());
    }

    Timer poll() {
        Timer first = requireNonNull(first());
        dropHead();
        if (indexed != null) {
            indexed.remove(first);
        }
        if (stragglers != null) {
            while (first.equals(head())) {
                dropHead();
            }
        }
        return first;
    }

    /** Some of those that come next, as far as they are sorted already. */
    void peek(Lookups into, boolean withNamespaces) {
        for (int index = polled; index < sorted.length && into.size() < Lookups.MOST; index++) {
            into.add(sorted[index].key(), withNamespaces ? sorted[index].namespace() : 0);
        }
    }

    void forEach(Consumer<Timer> visitor) {
        if (indexed == null && listed() > sorted.length - polled) {
            tidy();
        }
        (indexed == null ? Arrays.asList(sorted).subList(polled, sorted.length) : indexed).forEach(visitor);
    }

    private @Nullable Timer first() {
        while (true) {
            Timer head = head();
            if (appendedCount > 0 && (head == null || firstAppended <= head.time())) {
                takeInAppended();
            } else if (head == null || indexed == null || indexed.contains(head)) {
                return head;
            } else {
                dropHead();
            }
        }
    }

    private void takeInAppended() {
        if (appendedCount * 4L >= listed()) {
            tidy();
            return;
        }
        if (stragglers == null) {
            stragglers = new PriorityQueue<>();
        }
        stragglers.addAll(Arrays.asList(appended).subList(0, appendedCount));
        forgetAppended();
    }

    /** The first of those that are in order. */
    private @Nullable Timer head() {
        Timer next = polled < sorted.length ? sorted[polled] : null;
        Timer straggler = stragglers == null ? null : stragglers.peek();
        return straggler != null && (next == null || straggler.compareTo(next) < 0) ? straggler : next;
    }

    @SuppressWarnings("ReferenceEquality") // It asks where the head lies, and not what it is.
    private void dropHead() {
        if (stragglers != null && stragglers.peek() == head()) {
            stragglers.poll();
        } else {
            polled++;
        }
    }

    /** Leaves each timer that is set listed once, in order. */
    private void tidy() {
        int before = listed();
        sorted = TimerSort.sorted(indexed == null ? allListed() : indexed.toArray(NONE));
        if (indexed == null && sorted.length * 2 < before) {
            indexed = new HashSet<>(Arrays.asList(sorted));
        }
        polled = 0;
        stragglers = null;
        forgetAppended();
        tidyAt = Math.max(FIRST_TIDYING, (indexed == null ? 16L : 2L) * sorted.length);
    }

    private Timer[] allListed() {
        Timer[] all = Arrays.copyOfRange(sorted, polled, polled + listed());
        System.arraycopy(appended, 0, all, sorted.length - polled, appendedCount);
        if (stragglers != null) {
            System.arraycopy(stragglers.toArray(NONE), 0, all, all.length - stragglers.size(), stragglers.size());
        }
        return all;
    }

    private void forgetAppended() {
        appended = NONE;
        appendedCount = 0;
        firstAppended = Times.NEVER;
    }
}
