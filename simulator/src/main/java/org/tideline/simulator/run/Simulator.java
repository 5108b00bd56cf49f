package org.tideline.simulator.run;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.tideline.engine.catalogue.EngineTypes;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Planner;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.source.SourceRevised;
import org.tideline.simulator.file.FileSourceType;
import org.tideline.simulator.file.StandardInput;
import org.tideline.simulator.generator.GeneratorType;
import org.tideline.simulator.inline.InlineSourceType;
import org.tideline.simulator.kafka.KafkaSinkType;
import org.tideline.simulator.kafka.KafkaSourceType;
import org.tideline.simulator.socket.SocketSourceType;
import org.tideline.simulator.tape.Tapes;

/** Plans and runs pipelines. It remembers what its sources have learnt about their files. Threads may share one. */
public final class Simulator {
    private final Tapes tapes = new Tapes();
    private final FileSourceType files;
    private final Catalogue catalogue;

    /** Without standard input. */
    public Simulator() {
        this(StandardInput.NONE);
    }

    public Simulator(StandardInput standardInput) {
        files = new FileSourceType(standardInput, tapes);
        catalogue = catalogueWith(files);
    }

    private Catalogue catalogueWith(FileSourceType files) {
        return EngineTypes.between(
                List.of(
                        new InlineSourceType(),
                        files,
                        new GeneratorType(),
                        new KafkaSourceType(tapes),
                        new SocketSourceType(tapes)),
                List.of(new KafkaSinkType()));
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    /** What its live sources read in place of their recordings and sample events. */
    public Tapes tapes() {
        return tapes;
    }

    /** Paths in the pipeline are relative to {@code folder}. This may read the start of its sources' files. */
    public Plan plan(Pipeline pipeline, Path folder) {
        Plan plan = Planner.plan(pipeline, catalogue, folder);
        boolean learnt = false;
        if (!plan.problems().isEmpty()) {
            // A field may seem unknown, or of the wrong type, only because it starts far down its file.
            for (SourceData source : plan.sources()) {
                learnt |= source.lookFurther();
            }
        }
        Plan best = learnt ? Planner.plan(pipeline, catalogue, folder) : plan;
        return best.problems().isEmpty()
                ? best
                : EmptyFields.mend(best, types -> Planner.plan(pipeline, catalogueWith(files.assuming(types)), folder))
                        .orElse(best);
    }

    /**
     * Plans the pipeline and makes an attempt at running it, and does both again whenever a source revises what it
     * said of its data. So an attempt must show nobody its rows until it has ended.
     */
    public <T> T run(Pipeline pipeline, Path folder, Function<Plan, T> attempt) {
        while (true) {
            try {
                return attempt.apply(plan(pipeline, folder));
            } catch (SourceRevised revised) {
                // The source has remembered the news, so the next plan is right about it.
            }
        }
    }
}
