package org.tideline.flink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tideline.engine.testing.Pipelines.node;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.testing.Pipelines;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.flink.FlinkRun;
import org.tideline.simulator.verify.Verdict;
import org.tideline.simulator.verify.Verification;

class VerificationTest {
    private static final Node EVENTS = Pipelines.source(
            "in", "'eventTime': 'ts', 'arrivalTime': 'at'", "a 1000 1000 1", "a 12000 12000 0", "a 3000 13000 5");
    private static final Pipeline SUMS = Pipelines.windowed(
            EVENTS, "'window': {'kind': 'tumbling', 'size': '10s'}, 'aggregates': {'total': 'SUM(v)'}");

    @Test
    void theFirstRowThatDiffersIsShown() {
        Verification verification =
                BothEngines.verify(SUMS, SUMS.withNode("win", window -> window.withProperty("allowedLateness", "5s")));

        assertThat(verification.outcome()).isEqualTo(Verdict.Outcome.DIFFERS);
        assertThat(BothEngines.report(verification))
                .contains(
                        "First only from Flink: +I k=a, window_start=0 s, window_end=10 s, total=6; event time 9.999 s")
                .contains("First only from Tideline: +I k=a, ts=3 s, at=13 s, v=5");
    }

    @Test
    void theSameRowsAtOtherMomentsDiffer() {
        Pipeline early = SUMS.withNode("win", window -> window.withProperty("emitEvery", "2s"));

        assertThat(BothEngines.verify(early, early.withNode("win", window -> window.withProperty("emitEvery", "3s")))
                        .outcome())
                .isEqualTo(Verdict.Outcome.DIFFERS);
    }

    @Test
    void whatCannotBeReproducedIsNamedAndIsNoAgreement() {
        Verification verification = BothEngines.verify(Pipelines.through(
                EVENTS, "aggregate", "'aggregates': {'n': 'COUNT(*)'}, 'miniBatch': '5s', 'ttl': '3s'"));

        assertThat(verification.outcome()).isEqualTo(Verdict.Outcome.NOT_COMPARED);
        assertThat(BothEngines.report(verification)).contains("“op” takes no mini-batches on Flink");
    }

    @Test
    void aSinksFileIsLeftAlone(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("out.csv"), "mine");

        Verification verification =
                BothEngines.verify(SUMS.withNode("out", sink -> sink.withProperty("path", file.toString())));

        assertThat(verification.outcome()).isEqualTo(Verdict.Outcome.AGREES);
        assertThat(file).hasContent("mine");
    }

    @Test
    void anExpressionThatFailsOnFlinkNamesItsNode() {
        Plan plan = BothEngines.plan(Pipelines.through(EVENTS, "map", "'set': {'share': '10 / v'}"));

        assertThatThrownBy(() -> FlinkRun.of(plan, BothEngines.BRIDGE, Sinks.DISCARD, new Notices()))
                .isInstanceOf(TidelineException.class)
                .hasMessageStartingWith("Node “op”: ")
                .hasMessageContaining("zero");
    }

    @Test
    void aQueryThatFlinkRefusesSaysWhy() {
        Pipeline pipeline = Pipelines.of(
                EVENTS, node("loose", "sql", "'query': 'SELECT K FROM `in`'", "in"), Pipelines.sink("out", "loose"));

        assertThatThrownBy(() -> BothEngines.verify(pipeline))
                .hasMessageStartingWith("Node “loose”: Flink SQL does not take")
                .hasMessageContaining("'K'");
    }
}
