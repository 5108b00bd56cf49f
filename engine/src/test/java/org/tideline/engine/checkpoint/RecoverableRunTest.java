package org.tideline.engine.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.KeyGroups;
import org.tideline.engine.testing.Pipelines;
import org.tideline.engine.testing.Printed;
import org.tideline.engine.text.Message;

class RecoverableRunTest implements CheckpointListener {
    private static final Pipeline PIPELINE = Pipelines.windowed(
                    Pipelines.source(
                            "in", "", "a 1 1", "b 5 5", "a 11 11", "a 16 16", "b 21 21", "a 900 900", "a 901 901"),
                    "'window': {'kind': 'tumbling', 'size': '10ms'}, 'aggregates': {'n': 'COUNT(*)'}")
            .withSetting("checkpointEvery", "5ms");

    private final List<Checkpoint> checkpoints = new ArrayList<>();
    private final List<Recovery> recoveries = new ArrayList<>();
    private final List<String> damage = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void barriersComeAfterTheirMillisecondAndSkipQuietStretches() {
        finish(PIPELINE, Checkpointing.FOR_THIS_RUN);

        assertThat(checkpoints).map(Checkpoint::time).containsExactly(5L, 15L, 20L, 25L, 900L);
        assertThat(checkpoints).map(Checkpoint::events).containsExactly(2L, 3L, 4L, 5L, 6L);
    }

    @Test
    void aCrashWithdrawsTheRowsSinceTheLastCheckpoint() {
        try (RecoverableRun run = start(PIPELINE, Checkpointing.FOR_THIS_RUN)) {
            run.job().steps(5);
            run.crash();
        }
        assertThat(recoveries).containsExactly(new Recovery(1, 2, 2, new KeyGroups(128, 1)));
    }

    @Test
    void aCheckpointOverTheMemoryLimitFailsAndTheJobGoesOn() {
        Pipeline limited = PIPELINE.withSetting("backend", "memory").withSetting("checkpointLimit", "10B");

        assertThat(finish(limited, Checkpointing.FOR_THIS_RUN)).isEqualTo(Printed.by(PIPELINE));
        assertThat(checkpoints)
                .hasSize(5)
                .allSatisfy(each -> assertThat(each.failure().text()).contains("at most 10 B"));
    }

    @Test
    void checkpointsOfRocksDbShareFiles() {
        String[] events = IntStream.range(0, 5000)
                .mapToObj(n -> "key" + n + " 1 " + Math.max(1, n - 4990))
                .toArray(String[]::new);
        finish(
                PIPELINE.withNode("in", source -> Pipelines.source("in", "", events))
                        .withSetting("backend", "rocksdb")
                        .withSetting("checkpointEvery", "4ms"),
                Checkpointing.FOR_THIS_RUN);

        assertThat(checkpoints.get(0).writtenBytes())
                .isEqualTo(checkpoints.get(0).fullBytes());
        assertThat(checkpoints.get(1).writtenBytes())
                .isLessThan(checkpoints.get(1).fullBytes() / 10);
    }

    @ParameterizedTest
    @CsvSource({"fs,checkpoint-5.tideline", "rocksdb,shared-5-CURRENT.tideline", "fs,rows.tideline"})
    void aDamagedCheckpointIsNamedAndTheOneBeforeItIsUsed(String backend, String name) throws IOException {
        Pipeline pipeline = PIPELINE.withSetting("backend", backend);
        finish(pipeline, new Checkpointing(folder, false, null));
        byte[] bytes = Files.readAllBytes(folder.resolve(name));
        // In the journal, this is in the row that came between the last two checkpoints.
        bytes[name.startsWith("rows") ? bytes.length * 3 / 4 : bytes.length / 2] ^= 1;
        Files.write(folder.resolve(name), bytes);

        assertThat(finish(pipeline, new Checkpointing(folder, true, null))).isEqualTo(Printed.by(PIPELINE));
        assertThat(damage).singleElement().asString().contains("checkpoint-5", name);
        assertThat(recoveries).map(Recovery::checkpoint).containsExactly(4L);
    }

    @Test
    void onlyTheNewestAreKeptAndOtherFilesAreLeftAlone() throws IOException {
        Files.writeString(folder.resolve("checkpoint-1.txt"), "mine");

        finish(PIPELINE.withSetting("checkpointsKept", 2L), new Checkpointing(folder, false, null));

        assertThat(folder.toFile().list((parent, name) -> name.startsWith("checkpoint")))
                .containsExactlyInAnyOrder("checkpoint-1.txt", "checkpoint-4.tideline", "checkpoint-5.tideline");
    }

    static Stream<Arguments> changes() {
        return Stream.of(
                Arguments.of(PIPELINE.withSetting("maxParallelism", 64L), "key groups"),
                Arguments.of(PIPELINE.withSetting("timeZone", "+08:00"), "timeZone"),
                Arguments.of(PIPELINE.withNodes(PIPELINE.nodes().subList(0, 4)), "late: sink"),
                Arguments.of(
                        PIPELINE.withNode("win", node -> node.withProperty("allowedLateness", "1s")),
                        "win.allowedLateness"),
                Arguments.of(PIPELINE.withNode("in", node -> Pipelines.source("in", "", "a 1 1")), "in.rows"));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void aChangedJobIsRefusedAndItsCheckpointsStay(Pipeline changed, String reason) {
        finish(PIPELINE, new Checkpointing(folder, false, null));
        Checkpointing resuming = new Checkpointing(folder, true, null);

        assertThatThrownBy(() -> finish(changed, resuming))
                .isInstanceOf(ResumeRefused.class)
                .hasMessageContaining(reason);
        finish(
                PIPELINE.withNode("win", node -> node.withLabel("Renamed").withProperty("window.size", "0.01s")),
                resuming);
        assertThat(recoveries).map(Recovery::checkpoint).containsExactly(5L);
    }

    @Test
    void aFolderIsNeitherSharedNorOverwrittenBeforeItsRunHasFinished() {
        Checkpointing afresh = new Checkpointing(folder, false, null);
        try (RecoverableRun first = start(PIPELINE, afresh)) {
            first.job().steps(5);
            assertThatThrownBy(() -> start(PIPELINE, new Checkpointing(folder, true, null)))
                    .hasMessageContaining("Another run");
        }
        assertThatThrownBy(() -> start(PIPELINE, afresh)).hasMessageContaining("--resume");

        finish(PIPELINE, new Checkpointing(folder, true, null));
        assertThat(finish(PIPELINE, afresh)).isEqualTo(Printed.by(PIPELINE));
    }

    @Override
    public void onCheckpoint(Checkpoint checkpoint) {
        checkpoints.add(checkpoint);
    }

    @Override
    public void onRecovery(Recovery recovery) {
        recoveries.add(recovery);
    }

    @Override
    public void onDamage(Message what) {
        damage.add(what.text());
    }

    private RecoverableRun start(Pipeline pipeline, Checkpointing where) {
        return new RecoverableRun(new JobSetup(Pipelines.plan(pipeline).requireValid()), where, this);
    }

    private List<String> finish(Pipeline pipeline, Checkpointing where) {
        try (RecoverableRun run = start(pipeline, where)) {
            run.job().steps(Integer.MAX_VALUE);
            Printed printed = new Printed();
            run.deliverTo(printed);
            run.finish();
            return printed.lines();
        }
    }
}
