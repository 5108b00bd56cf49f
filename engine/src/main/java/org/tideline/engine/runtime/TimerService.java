package org.tideline.engine.runtime;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.Timers;
import org.tideline.engine.state.Lookups;
import org.tideline.engine.state.Timer;
import org.tideline.engine.state.TimerQueue;
import org.tideline.engine.time.Times;

/** One node's timer queues of one time domain, fired as if they were one. */
final class TimerService {
    private Purpose[] purposes = {};

    /** No timer is earlier. Most watermarks are turned away by this alone. */
    private long quietUntil = Long.MIN_VALUE;

    Timers add(TimerQueue queue, Consumer<Timer> onTimer, LongConsumer onSet) {
        Purpose added = new Purpose(queue, onTimer, onSet);
        purposes = Arrays.copyOf(purposes, purposes.length + 1);
        purposes[purposes.length - 1] = added;
        return added;
    }

    long firstTime() {
        long first = Times.NEVER;
        for (Purpose purpose : purposes) {
            first = Math.min(first, purpose.queue.firstTime());
        }
        return first;
    }

    /** This includes the timers that those which fire set, if they are due too. */
    void fireUpTo(long time) {
        if (quietUntil <= time) {
            fireDue(time);
        }
    }

    private void fireDue(long time) {
        for (Purpose due = firstDue(time); due != null; due = firstDue(time)) {
            due.onTimer.accept(due.queue.poll());
        }
        quietUntil = firstTime();
    }

    private @Nullable Purpose firstDue(long time) {
        Purpose first = null;
        for (Purpose purpose : purposes) {
            long next = purpose.queue.firstTime();
            if (next <= time && !purpose.queue.isEmpty() && (first == null || next < first.queue.firstTime())) {
                first = purpose;
            }
        }
        return first;
    }

    private final class Purpose implements Timers {
        final TimerQueue queue;
        final Consumer<Timer> onTimer;
        private final LongConsumer onSet;

        Purpose(TimerQueue queue, Consumer<Timer> onTimer, LongConsumer onSet) {
            this.queue = queue;
            this.onTimer = onTimer;
            this.onSet = onSet;
        }

        @Override
        public void set(long time, Object key, long namespace) {
            queue.add(time, key, namespace);
            quietUntil = Math.min(quietUntil, time);
            onSet.accept(time);
        }

        @Override
        public void peek(Lookups into, boolean withNamespaces) {
            queue.peek(into, withNamespaces);
        }

        @Override
        public void delete(long time, Object key, long namespace) {
            queue.remove(new Timer(time, key, namespace));
        }
    }
}
