package org.tideline.flink;

import static org.assertj.core.api.Assertions.assertThat;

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

        assertThat(verification.sinks())
                .as("%s%nof %s", BothEngines.report(verification), PipelineWriter.toText(pipeline))
                .allMatch(sink -> sink.outcome() == Verdict.Outcome.AGREES || isKnownToDiffer(sink));
    }

    /** Mini-batches are not reproduced, and Flink SQL's interval join may give some more pairs of late rows. */
    private static boolean isKnownToDiffer(Verdict sink) {
        String details = sink.details().toString();
        if (sink.outcome() == Verdict.Outcome.NOT_COMPARED) {
            return details.contains("mini-batches");
        }
        return details.contains("has not been cleared yet")
                && !(sink.sink().equals("out") && details.contains("only from Tideline"));
    }
}
