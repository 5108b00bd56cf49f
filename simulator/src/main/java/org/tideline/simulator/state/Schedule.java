package org.tideline.simulator.state;

import org.tideline.engine.runtime.Job;

/**
 * Decides when to take a reading. One reads all state, so the more there is the further apart they are, and all of
 * them together cost about as much as the run.
 */
final class Schedule {
    private static final int MOST_READINGS = 240;
    private static final long ENTRIES_READ_FOR_FREE = 500_000;

    private final long events;
    private long stepsToSkip;
    private boolean nearEnd;

    Schedule(Course course) {
        events = course.events();
    }

    /** Asked once a step. The final watermark clears most state, so a reading is due just before the last event. */
    boolean isDue(Job job) {
        if (!nearEnd && job.eventsRead() >= events - 1) {
            nearEnd = true;
            return true;
        }
        return --stepsToSkip < 0 && !nearEnd;
    }

    void spent(long entries) {
        stepsToSkip =
                Math.max(events / MOST_READINGS, (long) ((double) entries * events / (ENTRIES_READ_FOR_FREE + events)));
    }
}
