package org.tideline.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.file.StandardInput;
import org.tideline.simulator.live.LiveEvents;
import org.tideline.simulator.run.PipelineFiles;
import org.tideline.simulator.run.Simulator;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The pipeline that a subcommand works on: its file with the {@link Overrides}, and its plan. */
final class PipelineArguments {
    private static final Texts TEXTS = Texts.of(PipelineArguments.class);

    @Parameters(paramLabel = "PIPELINE", descriptionKey = "pipeline")
    Path file = Path.of("");

    @Mixin
    Overrides overrides = new Overrides();

    private final Terminal terminal;
    private @Nullable Simulator simulator;

    PipelineArguments(Terminal terminal) {
        this.terminal = terminal;
    }

    Pipeline pipeline() {
        return overrides.applyTo(
                Refusal.reading(() -> PipelineFiles.read(file, terminal::tell)),
                simulator().catalogue());
    }

    /** Plans the pipeline and, if it is valid, works on it; again if a source revises itself meanwhile. */
    <T> T withPlan(Function<Plan, T> work) {
        return withPlanToRun(plan -> {
            for (PlannedNode node : plan.nodes()) {
                if (node.blueprint().source() instanceof LiveEvents live && live.isSample()) {
                    terminal.tell(TEXTS.message("note.sample", node.id()));
                }
            }
            return work.apply(plan);
        });
    }

    /** The same for the command that connects to live sources, and so has no use for their sample events. */
    <T> T withPlanToRun(Function<Plan, T> work) {
        return simulator().run(pipeline(), folder(), plan -> {
            requireValid(plan);
            return work.apply(plan);
        });
    }

    /** Plans a variant of the pipeline. */
    Plan plan(Pipeline changed) {
        return simulator().plan(changed, folder());
    }

    Simulator simulator() {
        if (simulator == null) {
            simulator = new Simulator(StandardInput.of(System.in));
        }
        return simulator;
    }

    Path folder() {
        return Objects.requireNonNullElse(file.getParent(), Path.of(""));
    }

    private void requireValid(Plan plan) {
        if (!plan.problems().isEmpty()) {
            throw Refusal.of(plan.problems(), this::wordingOf);
        }
    }

    private Message wordingOf(Problem problem) {
        Message located = TEXTS.message("inFile", file.toString(), problem.located());
        return LiveEvents.asksForFields(problem.message()) ? TEXTS.message("advice.record", located) : located;
    }
}
