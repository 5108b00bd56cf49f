package org.tideline.simulator.state;

import java.util.List;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.Backend;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.run.Cancellation;
import org.tideline.simulator.tune.RoundDurations;

/**
 * How far a run's sources go, so that readings can be spread over it.
 *
 * @param whole false if the run is to stop after these events, though there are more
 */
public record Course(long events, long firstClock, long lastClock, boolean whole) {
    private static final int CHECKPOINTS_IN_A_RUN = 10;

    /** Runs the sources alone. */
    public static Course of(Plan plan) {
        List<PlannedNode> sources =
                plan.nodes().stream().filter(node -> node.inputs().isEmpty()).toList();
        Plan reading = new Plan(
                plan.pipeline(), plan.settings().with(Backend.FS, 0, 0), sources, plan.problems(), plan.usage());
        try (Job job = new JobSetup(reading).start()) {
            job.step();
            long firstClock = job.clock();
            try {
                while (job.step()) {
                    Cancellation.check();
                }
            } catch (TidelineException unreadable) {
                // The runs that are measured come to the same place, and report it.
            }
            return new Course(job.eventsRead(), firstClock, job.clock(), true);
        }
    }

    /** As far as the recording goes; but past a failure, which another backend may survive. */
    public static Course of(Recording recording) {
        return recording.failure().isPresent() ? of(recording.plan()) : within(recording);
    }

    /** This runs nothing. */
    public static Course within(Recording recording) {
        return new Course(
                recording.steps().eventsRead(),
                recording.steps().clock(0),
                recording.end().clock(),
                recording.cutShort().isEmpty());
    }

    /** The plan on the heap with no budget, and with its steps as they were. */
    static Plan unlimited(Plan plan) {
        return plan.withSettings(
                plan.settings().with(Backend.FS, plan.settings().checkpointEveryMillis(), 0));
    }

    /** A round interval that gives a handful of checkpoints. */
    public long checkpointInterval() {
        return RoundDurations.atLeast(Math.max(1, (lastClock - firstClock) / CHECKPOINTS_IN_A_RUN));
    }

    /** Takes a step, unless the course is over. */
    boolean step(Job job) {
        Cancellation.check();
        return (whole || job.eventsRead() < events) && job.step();
    }
}
