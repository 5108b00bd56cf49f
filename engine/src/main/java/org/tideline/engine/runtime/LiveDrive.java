package org.tideline.engine.runtime;

import java.util.Map;
import java.util.Optional;
import org.tideline.engine.operator.EventSource;
import org.tideline.engine.source.LiveSource;
import org.tideline.engine.source.Place;

/**
 * Drives a job whose live sources are still being fed. It takes only the steps that nothing yet to come could precede,
 * so they are the very steps that {@link Job#step} takes over a recording of the same input.
 */
public record LiveDrive(Job job) {
    /** Why a stretch of steps ended. */
    public enum Pause {
        /** It took as many as it was allowed. */
        BUSY,
        /** A live source must be fed first. */
        WAITING,
        DONE
    }

    public Pause steps(int most) {
        for (EventSource source : job.sources) {
            if (source instanceof LiveSource) {
                source.readOn();
            }
        }
        for (int taken = 0; taken < most && !job.clock.isStopped(); taken++) {
            if (Job.earliestOf(job.sources) instanceof LiveSource live && live.isWaiting()) {
                if (!job.hasBegun() || !job.runClockBefore(live.nextArrival())) {
                    return Pause.WAITING;
                }
            } else if (!job.step()) {
                return Pause.DONE;
            }
        }
        return job.clock.isStopped() ? Pause.DONE : Pause.BUSY;
    }

    /** See {@link LiveSource#placesRead}. */
    public Optional<Map<Integer, Place>> placesRead(String source) {
        return ((LiveSource) job.task(source).operator()).placesRead();
    }

    /** Whether the run was cut off, so that another could go on from here. */
    public boolean wasStopped() {
        return job.clock.isStopped();
    }

    /** Sends a checkpoint's barrier now, out of turn. */
    public void passBarrier() {
        job.passBarrier(job.clock());
    }
}
