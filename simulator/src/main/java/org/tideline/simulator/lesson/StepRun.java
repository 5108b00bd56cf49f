package org.tideline.simulator.lesson;

import java.nio.file.Path;
import java.util.Optional;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.Recorder;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.run.Simulator;

/** A step with the run of its own pipeline, from which the numbers in its texts come. Any of it may run the engine. */
public record StepRun(Step step, Recording recording) {
    /**
     * Runs the step's pipeline.
     *
     * @throws TidelineException if the step's pipeline is invalid, or lacks its node
     */
    public static StepRun of(Step step, Pipeline written, Simulator simulator, Path folder) {
        Recording recording = record(step.changes().applyTo(written), simulator, folder);
        if (!step.node().isEmpty() && recording.node(step.node()).isEmpty()) {
            throw Gauge.unknownNode(step.node(), recording);
        }
        return new StepRun(step, recording);
    }

    static Recording record(Pipeline pipeline, Simulator simulator, Path folder) {
        return simulator.run(pipeline, folder, plan -> {
            if (!plan.problems().isEmpty()) {
                throw new TidelineException(plan.problems().get(0).located());
            }
            return new Recorder(plan).record();
        });
    }

    public Pipeline pipeline() {
        return recording.plan().pipeline();
    }

    public Moment moment() {
        return step.momentIn(recording);
    }

    /** In the user's language, with its figures filled in. */
    public String fill(Prose prose) {
        return fill(prose, recording);
    }

    /** The same with the figures of another run, such as the one that reached a goal. */
    public static String fill(Prose prose, Recording run) {
        return Figure.fill(prose.text(), run);
    }

    public Optional<Quiz> quiz() {
        return step.question().map(question -> new Quiz(this, question));
    }
}
