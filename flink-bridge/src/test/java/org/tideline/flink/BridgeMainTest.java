package org.tideline.flink;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.flink.util.function.ThrowingRunnable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.testing.Pipelines;
import org.tideline.simulator.flink.FlinkRun;

@Timeout(120)
class BridgeMainTest {
    @Test
    void itLeavesNothingOnceTidelineHasRemovedItsTapeAndGone() {
        Plan plan = BothEngines.plan(Pipelines.of(
                Pipelines.source("in", "'eventTime': 'ts'", "a 1000 1000 7"), Pipelines.sink("out", "in")));
        FlinkRun.of(
                plan,
                (tape, replies) ->
                        ThrowingRunnable.unchecked(() -> abandon(tape)).run(),
                Sinks.DISCARD,
                new Notices());
    }

    private static void abandon(Path tape) throws IOException, InterruptedException {
        Process bridge = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + tape.getParent(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        BridgeMain.class.getName(),
                        tape.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(bridge.getInputStream().read()).as("the start of a reply").isNotNegative();
        Files.delete(tape);
        bridge.getOutputStream().close();

        assertThat(bridge.waitFor()).isZero();
        assertThat(tape.getParent()).doesNotExist();
    }
}
