package org.tideline.flink;

import java.nio.file.Path;
import java.util.stream.Collectors;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.flink.cluster.LocalCluster;
import org.tideline.flink.cluster.Submission;
import org.tideline.simulator.flink.Bridge;
import org.tideline.simulator.flink.FlinkRun;
import org.tideline.simulator.run.Simulator;
import org.tideline.simulator.verify.Verification;

/** Runs pipelines on the one mini cluster that all tests share. Tideline's own side runs on the heap. */
public final class BothEngines {
    private static final int SLOTS = 2;
    private static final LocalCluster CLUSTER = new LocalCluster(SLOTS);

    public static final Bridge BRIDGE = (tape, replies) -> new Submission(CLUSTER).run(tape, replies);

    private BothEngines() {}

    public static Plan plan(Pipeline pipeline) {
        return new Simulator().plan(pipeline, Path.of("")).requireValid();
    }

    public static Verification verify(Pipeline pipeline) {
        return verify(pipeline.withSetting("backend", "fs"), pipeline);
    }

    /** Has Flink run another pipeline with the same sinks. */
    public static Verification verify(Pipeline pipeline, Pipeline onFlink) {
        Bridge other = (tape, replies) ->
                FlinkRun.of(plan(onFlink), (own, ignored) -> BRIDGE.run(own, replies), Sinks.DISCARD, new Notices());
        return Verification.of(plan(pipeline), other, new Notices());
    }

    public static String report(Verification verification) {
        return verification.sinks().stream()
                .map(sink -> sink.sink() + ": " + sink.summary() + " " + sink.details())
                .collect(Collectors.joining("\n"));
    }
}
