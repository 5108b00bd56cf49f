package org.tideline.flink;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineWriter;
import org.tideline.simulator.verify.Verdict;
import org.tideline.simulator.verify.Verification;

/** Seeded random pipelines give the same rows on both engines. */
class DifferentialTest {
    static LongStream seeds() {
        return LongStream.range(0, Integer.getInteger("tideline.flinkSeeds", 48));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void flinkAgrees(long seed) {
        Pipeline pipeline = RandomJobs.of(seed);
        Verification verification = BothEngines.verify(pipeline);

        boolean batches = pipeline.nodes().stream()
                .anyMatch(node -> node.properties().get("miniBatch") != null
                        || Objects.equals(node.properties().get("localGlobal"), true));
        assertThat(verification.outcome())
                .as("%s%nof %s", BothEngines.report(verification), PipelineWriter.toText(pipeline))
                .isIn(
                        batches
                                ? List.of(Verdict.Outcome.AGREES, Verdict.Outcome.NOT_COMPARED)
                                : List.of(Verdict.Outcome.AGREES));
    }
}
