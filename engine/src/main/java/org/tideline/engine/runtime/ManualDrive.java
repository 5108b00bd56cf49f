package org.tideline.engine.runtime;

import java.util.OptionalLong;
import org.tideline.engine.operator.EventSource;
import org.tideline.engine.time.Times;

/** Drives a job whose sources get their events one by one, and whose clock moves only when it is told to. */
public record ManualDrive(Job job) {
    /** Empty before the first step. */
    public OptionalLong clock() {
        return job.hasBegun() ? OptionalLong.of(job.clock()) : OptionalLong.empty();
    }

    public long watermark(String node) {
        return job.task(node).watermark();
    }

    /** Takes the steps up to and including those of the events that have been added to this source since its last. */
    public void readOn(String id) {
        EventSource source = (EventSource) job.task(id).operator();
        source.readOn();
        while (source.nextArrival() != Times.NEVER) {
            job.step();
        }
    }

    /** While no source has an event waiting, takes the steps that are due by this time, and leaves the clock there. */
    public void runClockTo(long time) {
        beginAt(time);
        while (job.runClockBefore(time + 1)) {
            // Each round has taken a step.
        }
        job.clock.advanceTo(time);
    }

    /** Gives a source a watermark that its events have not led to. */
    public void raiseWatermark(String source, long watermark) {
        beginAt(0);
        job.task(source).setIdle(false);
        job.task(source).advanceWatermark(watermark);
    }

    private void beginAt(long time) {
        if (!job.hasBegun()) {
            job.begin(time);
        }
    }
}
