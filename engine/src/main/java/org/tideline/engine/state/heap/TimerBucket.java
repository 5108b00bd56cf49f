package org.tideline.engine.state.heap;

import static java.util.Objects.requireNonNull;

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
 * The timers of a quarter of a second. They are only appended, and sorted when the first falls due. Repeats and deleted
 * ones stay listed until then, or until there are many.
 */
final class TimerBucket {
    static final int SPAN_BITS = 8;

    private static final int FIRST_TIDYING = 1 << 14;
    private static final TimerList NONE = new TimerList();

    final long span;

    private final Spares spares;
    private TimerList sorted = NONE;
    private int polled;

    /** The first of the sorted that is left. */
    private @Nullable Timer next;

    /** A few that came when the others were sorted already. */
    private @Nullable Queue<Timer> stragglers;

    private TimerList appended;
    private long firstAppended = Times.NEVER;
    private long tidyAt = FIRST_TIDYING;
    private @Nullable Set<Timer> deleted;

    TimerBucket(long span, Spares spares) {
        this.spares = spares;
        appended = spares.emptyList();
        this.span = span;
    }

    /** Repeats and deleted ones included. */
    int listed() {
        return sorted.size() - polled + appended.size() + (stragglers == null ? 0 : stragglers.size());
    }

    void add(long time, Object key, long namespace) {
        if (deleted != null) {
            deleted.remove(new Timer(time, key, namespace));
        }
        appended.add(time, key, namespace);
        firstAppended = Math.min(firstAppended, time);
        if (appended.size() >= tidyAt) {
            tidy();
        }
    }

    void remove(Timer timer) {
        if (deleted == null) {
            deleted = new HashSet<>();
        }
        deleted.add(timer);
        if (deleted.size() * 2 > listed()) {
            tidy();
        }
    }

    /** After this, none is listed unless one is set. */
    long firstTime() {
        Timer head = deleted == null ? head() : first();
        return head == null ? firstAppended : Math.min(firstAppended, head.time());
    }

    Timer poll() {
        Timer first = requireNonNull(first());
        dropHead();
        if (stragglers != null) {
            while (first.equals(head())) {
                dropHead();
            }
        }
        return first;
    }

    /** Some of those that come next, as far as they are sorted already. */
    void peek(Lookups into, boolean withNamespaces) {
        for (int index = polled; index < sorted.size() && into.size() < Lookups.MOST; index++) {
            into.add(sorted.key(index), withNamespaces ? sorted.namespace(index) : 0);
        }
    }

    void forEach(Consumer<Timer> visitor) {
        if (deleted != null || listed() > sorted.size() - polled) {
            tidy();
        }
        for (int index = polled; index < sorted.size(); index++) {
            visitor.accept(sorted.get(index));
        }
    }

    /** Once it is empty. */
    void close() {
        spares.keep(sorted);
    }

    private @Nullable Timer first() {
        while (true) {
            Timer head = head();
            if (appended.size() > 0 && (head == null || firstAppended <= head.time())) {
                takeInAppended();
            } else if (head == null || deleted == null || !deleted.contains(head)) {
                return head;
            } else {
                dropHead();
            }
        }
    }

    private void takeInAppended() {
        if (appended.size() * 4L >= listed()) {
            tidy();
            return;
        }
        if (stragglers == null) {
            stragglers = new PriorityQueue<>();
        }
        for (int index = 0; index < appended.size(); index++) {
            stragglers.add(appended.get(index));
        }
        forgetAppended();
    }

    /** The first of those that are in order. */
    private @Nullable Timer head() {
        Timer straggler = stragglers == null ? null : stragglers.peek();
        return straggler != null && (next == null || straggler.compareTo(next) < 0) ? straggler : next;
    }

    @SuppressWarnings("ReferenceEquality") // It asks where the head lies, and not what it is.
    private void dropHead() {
        if (stragglers != null && stragglers.peek() == head()) {
            stragglers.poll();
        } else {
            moveTo(polled + 1);
        }
    }

    private void moveTo(int index) {
        polled = index;
        next = index < sorted.size() ? sorted.get(index) : null;
    }

    /** Leaves each timer that is set listed once, in order. */
    private void tidy() {
        for (int index = polled; index < sorted.size(); index++) {
            appended.add(sorted, index);
        }
        if (stragglers != null) {
            stragglers.forEach(timer -> appended.add(timer.time(), timer.key(), timer.namespace()));
        }
        spares.keep(sorted);
        sorted = spares.sorted(appended, deleted == null ? Set.of() : deleted);
        moveTo(0);
        stragglers = null;
        deleted = null;
        // Where most were repeats, more will be, and they should not pile up.
        tidyAt = Math.max(FIRST_TIDYING, (sorted.size() * 4L > appended.size() * 3L ? 8L : 3L) * sorted.size());
        forgetAppended();
    }

    private void forgetAppended() {
        spares.keep(appended);
        appended = new TimerList();
        firstAppended = Times.NEVER;
    }
}
