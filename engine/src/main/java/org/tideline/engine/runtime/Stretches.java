package org.tideline.engine.runtime;

import java.util.Collection;
import java.util.function.LongConsumer;
import org.tideline.engine.operator.EventSource;
import org.tideline.engine.operator.Stretch;
import org.tideline.engine.time.Times;

/** Takes the steps of many events at once, as long as no timer, alarm, barrier or other source comes between them. */
final class Stretches {
    /** A try costs about as much as is saved on this many events. */
    private static final int COST = 4;

    private static final int MOST_CREDIT = 128;
    private static final int STEPS_OF_PAUSE = 256;

    private final Task[] tasks;
    private final EventSource[] sources;
    private final ReplayClock clock;
    private final LongConsumer advanceClock;
    private int credit = MOST_CREDIT;
    private int pause;

    Stretches(Collection<Task> tasks, EventSource[] sources, ReplayClock clock) {
        this.tasks = tasks.toArray(new Task[0]);
        this.sources = sources;
        this.clock = clock;
        advanceClock = clock::advanceTo;
    }

    /** Says how many steps it took. Where stretches are too short to pay, it seldom tries. */
    int take(long mostSteps) {
        return --pause < 0 ? attempt((int) Math.min(mostSteps, Stretch.MOST)) : 0;
    }

    private int attempt(int most) {
        EventSource earliest = Job.earliestOf(sources);
        int taken =
                earliest == null ? 0 : earliest.emitStretch(most, latestArrival(earliest), firstFelt(), advanceClock);
        credit = Math.min(MOST_CREDIT, credit + taken - COST);
        pause = credit < 0 ? STEPS_OF_PAUSE : 0;
        credit = Math.max(0, credit);
        return taken;
    }

    @SuppressWarnings("ReferenceEquality")
    private long latestArrival(EventSource of) {
        long latest = Math.min(Times.NEVER - 1, clock.quietUntil());
        for (EventSource other : sources) {
            latest = other == of ? latest : Math.min(latest, other.nextArrival() - 1);
        }
        return latest;
    }

    private long firstFelt() {
        long watermark = Times.NEVER;
        for (Task task : tasks) {
            watermark = Math.min(watermark, task.firstFeltWatermark());
        }
        return watermark;
    }
}
