package org.tideline.simulator.state;

import java.util.List;
import java.util.function.DoubleConsumer;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.state.Backend;
import org.tideline.simulator.recording.Recording;

/** Runs a plan on each of the three backends. Interrupting the thread cancels it. */
public record BackendSurvey(Plan plan, Course course) {
    public BackendSurvey(Plan plan) {
        this(plan, Course.of(plan));
    }

    public static BackendSurvey of(Recording recording) {
        return new BackendSurvey(recording.plan(), Course.of(recording));
    }

    /** The same with a handful of checkpoints, if the plan has none. */
    public BackendSurvey withCheckpoints() {
        Settings own = plan.settings();
        return own.checkpointEveryMillis() > 0
                ? this
                : new BackendSurvey(
                        plan.withSettings(own.with(own.backend(), course.checkpointInterval(), own.heapBudgetBytes())),
                        course);
    }

    public Backends measure() {
        return measure(share -> {});
    }

    /** {@code progress} hears the share of the runs that are done. */
    public Backends measure(DoubleConsumer progress) {
        BackendRun fs = on(Backend.FS).run();
        progress.accept(1 / 3.0);
        BackendRun memory = plan.settings().checkpointEveryMillis() > 0
                ? on(Backend.MEMORY).workingLike(fs).run()
                : new BackendRun(Backend.MEMORY, fs.readings(), List.of(), fs.events(), fs.failure());
        progress.accept(2 / 3.0);
        return new Backends(
                plan, List.of(memory, fs, on(Backend.ROCKSDB).countingAfter(fs).run()));
    }

    private MeasuredRun on(Backend backend) {
        Settings own = plan.settings();
        return new MeasuredRun(
                plan.withSettings(own.with(backend, own.checkpointEveryMillis(), own.heapBudgetBytes())), course);
    }
}
