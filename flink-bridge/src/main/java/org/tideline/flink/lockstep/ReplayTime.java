package org.tideline.flink.lockstep;

import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Delayed;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.operators.ProcessingTimeService.ProcessingTimeCallback;
import org.apache.flink.streaming.runtime.tasks.ProcessingTimeService;
import org.apache.flink.util.clock.Clock;
import org.apache.flink.util.clock.SystemClock;
import org.jspecify.annotations.Nullable;

/** Processing time that the tape drives. The timers of one millisecond fire upstream operators first. */
final class ReplayTime {

    private final PriorityQueue<Timer> timers = new PriorityQueue<>(Comparator.comparingLong((Timer timer) -> timer.due)
            .thenComparing(timer -> !(timer.callback instanceof Prompt))
            .thenComparingInt(timer -> timer.operator));
    private long now;

    ReplayTime(long start) {
        now = start;
    }

    long now() {
        return now;
    }

    /** Fires the timers that are due before this time, since a millisecond's events come before its timers. */
    void advanceTo(long time) throws Exception {
        while (!timers.isEmpty() && timers.peek().due < time) {
            Timer timer = timers.poll();
            if (timer.complete(null)) {
                now = timer.due;
                timer.callback.onProcessingTime(timer.time);
            }
        }
        now = time;
    }

    ProcessingTimeService serviceFor(int operator) {
        return new Service(operator);
    }

    private final class Service implements ProcessingTimeService {
        private final int operator;

        Service(int operator) {
            this.operator = operator;
        }

        @Override
        public long getCurrentProcessingTime() {
            return now;
        }

        @Override
        public Clock getClock() {
            return SystemClock.getInstance();
        }

        @Override
        public ScheduledFuture<?> registerTimer(long time, ProcessingTimeCallback callback) {
            Timer timer = new Timer(time, Math.max(time, now), operator, callback);
            timers.add(timer);
            return timer;
        }

        @Override
        public ScheduledFuture<?> scheduleAtFixedRate(ProcessingTimeCallback callback, long delay, long period) {
            throw new UnsupportedOperationException("A timer that repeats would keep the replay from ending");
        }

        @Override
        public ScheduledFuture<?> scheduleWithFixedDelay(ProcessingTimeCallback callback, long delay, long period) {
            return scheduleAtFixedRate(callback, delay, period);
        }

        @Override
        public CompletableFuture<Void> quiesce() {
            return CompletableFuture.completedFuture(null);
        }
    }

    /** One that was set for the past is due at once. */
    private final class Timer extends CompletableFuture<@Nullable Void> implements ScheduledFuture<@Nullable Void> {
        final long time;
        final long due;
        final int operator;
        final ProcessingTimeCallback callback;

        Timer(long time, long due, int operator, ProcessingTimeCallback callback) {
            this.time = time;
            this.due = due;
            this.operator = operator;
            this.callback = callback;
        }

        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(Duration.ofMillis(due - now));
        }

        @Override
        public int compareTo(Delayed other) {
            return Long.compare(getDelay(TimeUnit.MILLISECONDS), other.getDelay(TimeUnit.MILLISECONDS));
        }
    }
}
