package org.tideline.simulator.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tideline.simulator.recording.Recordings.TUMBLING;
import static org.tideline.simulator.recording.Recordings.plan;
import static org.tideline.simulator.recording.Recordings.record;

import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.state.Backend;
import org.tideline.engine.state.KeyGroups;
import org.tideline.engine.text.Message;
import org.tideline.engine.time.Window;
import org.tideline.simulator.explain.Why;
import org.tideline.simulator.recording.Crossing;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.Landmarks;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.Recordings;
import org.tideline.simulator.recording.StateLog;

class StateStudiesTest {
    private static final String SUMS = "'type': 'aggregate', 'aggregates': {'total': 'SUM(amount)'}";
    private static final Pipeline SMALL = Recordings.windowed(
                    "",
                    TUMBLING,
                    "ann 1s 1s 1",
                    "bob 2s 2s 2",
                    "ann 7s 7s 4",
                    "ann 11s 11s 8",
                    "bob 12s 12s 16",
                    "cy 21s 21s 32")
            .withSetting("checkpointEvery", "5s");

    @Test
    void theBackendsHoldTheSameEntriesInDifferentRoom() {
        Backends measured = new BackendSurvey(plan(SMALL)).measure();
        Recording recording = record(SMALL);
        StateLog recorded = recording.node("win").orElseThrow().state().orElseThrow();
        for (BackendRun run : measured.runs()) {
            assertThat(run.peak(Figure.ENTRIES)).isEqualTo(2);
            assertThat(run.of(Figure.SERIALISED_BYTES))
                    .allMatch(reading ->
                            reading.value() == recorded.serialisedBytes().at(reading.step()));
            assertThat(run.of(Figure.FULL_BYTES)).extracting(Reading::clock).containsExactly(5000L, 10_000L, 15_000L);
            assertThat(run.of(Figure.FULL_BYTES))
                    .allMatch(reading -> recording.steps().barriers().holds(reading.step()));
        }
        assertThat(measured.of(Backend.FS).overall(Figure.FILE_BYTES)).isEmpty();
        assertThat(measured.of(Backend.ROCKSDB).peak(Figure.FILE_BYTES)).isPositive();
        assertThat(measured.advice().backend()).isEqualTo(Backend.FS);
    }

    @Test
    void theBudgetKillsTheHeapAndRocksDbGoesOn() {
        Pipeline growing = generated("'events': 6000, 'keys': 100000", SUMS).withSetting("heapBudget", "200KiB");
        Backends measured = BackendSurvey.of(record(growing)).measure();
        assertThat(measured.of(Backend.MEMORY).failure().step())
                .isEqualTo(record(growing).steps().last());
        assertThat(measured.of(Backend.FS).peak(Figure.HEAP_BYTES)).isGreaterThan(200 << 10);
        assertThat(measured.of(Backend.ROCKSDB).events()).isEqualTo(6000);
        assertThat(measured.of(Backend.ROCKSDB).peak(Figure.ENTRIES)).isGreaterThan(5000);
        assertThat(measured.advice().backend()).isEqualTo(Backend.ROCKSDB);
        assertThat(measured.advice().reasons())
                .extracting(Message::key)
                .containsExactly("advice.died", "advice.growing");
        assertThat(record(growing.withSetting("backend", "rocksdb")).isComplete())
                .as("a preview for RocksDB outlives the budget")
                .isTrue();
    }

    @Test
    void everyHeapRunDiesAtTheSameEventHoweverItIsWatched() {
        Recording recording = record(generated(
                        "'events': 9000, 'rate': 100, 'keys': 100000, 'burst': {'at': '45s', 'for': '10s', 'factor': 10}",
                        "'type': 'window', 'window': {'kind': 'sliding', 'size': '10s', 'slide': '5s'}, 'aggregates': {'total': 'SUM(amount)'}")
                .withSetting("heapBudget", "512KiB")
                .withSetting("checkpointEvery", "10s"));
        assertThat(BackendSurvey.of(recording).measure().runs().subList(0, 2))
                .extracting(run -> run.failure().step())
                .containsOnly(recording.steps().last());
    }

    @Test
    void onlyMemoryHasALimitOnCheckpoints() {
        Backends measured = new BackendSurvey(
                        plan(generated("'events': 1000, 'keys': 100000", SUMS).withSetting("checkpointLimit", "8KiB")))
                .withCheckpoints()
                .measure();
        BackendRun memory = measured.of(Backend.MEMORY);
        assertThat(memory.checkpoints()).allMatch(each -> (each.failure() != null) == (each.fullBytes() > 8192));
        assertThat(memory.peak(Figure.FAILED_CHECKPOINTS)).isPositive();
        assertThat(memory.events()).isEqualTo(1000);
        assertThat(measured.of(Backend.FS).peak(Figure.FAILED_CHECKPOINTS)).isZero();
        assertThat(measured.advice().reasons()).extracting(Message::key).contains("advice.memoryFails");
    }

    @Test
    void thePeakBeforeTheFinalWatermarkIsNotMissed() {
        Pipeline oneWindow = generated(
                "'events': 30000, 'keys': 1",
                "'type': 'window', 'window': {'kind': 'tumbling', 'size': '1d'}, 'evaluation': 'buffered', 'aggregates': {'total': 'SUM(amount)'}");
        BackendRun heap = new MeasuredRun(plan(oneWindow), Course.of(plan(oneWindow))).run();
        assertThat(heap.of(Figure.SERIALISED_BYTES))
                .hasSizeLessThan(250)
                .anyMatch(reading -> reading.step() == 29_999 && reading.value() == heap.peak(Figure.SERIALISED_BYTES));
    }

    @Test
    void anInterruptCancelsAndIsNoFailureOfTheRun() {
        BackendSurvey survey = new BackendSurvey(plan(SMALL));
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(survey::measure).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void aReplayShowsTheStateOfAnyStepInAnyOrder() {
        Recording recording = record(SMALL.withSetting("parallelism", 3L));
        StateLog recorded = recording.node("win").orElseThrow().state().orElseThrow();
        try (Replay replay = new Replay(recording)) {
            for (int step : new int[] {4, 9, 0, 7, 2, 2}) {
                assertThat(replay.inventory("win", step).size()).isEqualTo(recorded.at(step));
            }
            assertThat(replay.offsets(4)).containsEntry("in", 3L);
            assertThat(replay.items("win", "ann", 4))
                    .hasSize(2)
                    .first()
                    .asString()
                    .contains("5");
            assertThat(replay.keysIn("win", new Window(10_000, 20_000), 6)).containsExactly("ann");
            List<Subtask> subtasks = replay.subtasks("win", 4);
            assertThat(subtasks).extracting(Subtask::firstGroup).containsExactly(0, 43, 86);
            assertThat(subtasks.stream().mapToLong(Subtask::rows).sum()).isEqualTo(3);
            assertThat(subtasks)
                    .anyMatch(subtask -> "ann".equals(subtask.busiestKey()) && subtask.busiestShare() == 2 / 3.0);
        }
    }

    @Test
    void aBarrierCrossesEveryWireAndIsNarrated() {
        Recording recording = record(SMALL);
        assertThat(Landmarks.checkpoints(recording.steps()).after(3)).hasValue(5);
        assertThat(Crossing.between(recording, 4, 5))
                .extracting(Crossing::barrier)
                .containsExactly(2, 2, 2);
        assertThat(Crossing.between(recording, 5, 6))
                .extracting(Crossing::barrier)
                .containsOnly(0);
        assertThat(Why.narrate(recording.after(5), Focus.in(recording, null).orElseThrow()))
                .contains("checkpoint 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"memory", "fs", "rocksdb"})
    void aCrashRepeatsTheRowsSinceTheCheckpointOnlyAtLeastOnce(String backend) {
        Crash crash = Crash.after(7, record(SMALL.withSetting("backend", backend)));
        assertThat(crash.checkpoint()).isEqualTo(2);
        assertThat(crash.restored().step()).isEqualTo(5);
        assertThat(List.of(crash.crashed().events(), crash.restored().events())).containsExactly(5L, 3L);
        assertThat(crash.exactlyOnce()).extracting(row -> row.row().get(3)).containsExactly(5L, 2L, 8L, 16L, 32L);
        assertThat(crash.atLeastOnce())
                .extracting(Crash.Delivery::repeated)
                .containsExactly(false, false, true, true, false, false, false);
        assertThat(crash.sameAsUndisturbed()).isTrue();
    }

    @Test
    void aCrashAtAnyStepWithOrWithoutCheckpointsGivesTheUndisturbedRows() {
        for (Recording recording : List.of(record(SMALL), record(SMALL.withSetting("checkpointEvery", null)))) {
            for (int step = 0; step <= recording.steps().last(); step++) {
                Crash crash = Crash.after(step, recording);
                assertThat(crash.sameAsUndisturbed()).isTrue();
                assertThat(crash.atLeastOnce()).hasSize(5 + (int) crash.repeatedRows());
            }
        }
    }

    @Test
    void aRescaleMovesWholeGroupsAndKeepsTheirNumber() {
        Recording recording = record(SMALL.withSetting("parallelism", 2L));
        Rescale rescale = Rescale.of(recording, 6, new KeyGroups(128, 3), Recordings::plan);
        assertThat(rescale.checkpoint()).isEqualTo(2);
        assertThat(rescale.movedGroups()).as("43 to 63, and 86 to 127").isEqualTo(21 + 42);
        assertThat(rescale.keys()).isEqualTo(2);
        assertThat(Rescale.of(recording, 6, new KeyGroups(64, 3), Recordings::plan)
                        .refusal()
                        .text())
                .startsWith("maxParallelism was 128 and is now 64");
        assertThat(Rescale.of(recording, 6, new KeyGroups(128, 200), Recordings::plan)
                        .refusal()
                        .text())
                .contains("200");
    }

    @Test
    void eachSwitchSavesWhatItIsFor() {
        String hot = "'events': 4000, 'rate': 200, 'keys': 20, 'skew': 'strong'";
        List<Effect> ofSums =
                Effect.at("node", record(generated(hot, SUMS).withSetting("parallelism", 4L)), Recordings::plan);
        assertThat(ofSums.get(0).off().stateReads()).isEqualTo(4000);
        assertThat(ofSums.get(0).on().stateReads()).isLessThan(500);
        assertThat(ofSums.get(1).on().hottestRows())
                .isLessThan(ofSums.get(1).off().hottestRows() / 2);
        List<Effect> ofWindows = Effect.at(
                "node",
                record(
                        generated(
                                hot,
                                "'type': 'window', 'window': {'kind': 'sliding', 'size': '10s', 'slide': '1s'}, 'aggregates': {'total': 'SUM(amount)'}")),
                Recordings::plan);
        assertThat(ofWindows.get(0).off().writesPerRow())
                .isGreaterThan(4 * ofWindows.get(0).on().writesPerRow());
        assertThat(ofWindows.get(1).off().peak().serialisedBytes())
                .isGreaterThan(ofWindows.get(1).on().peak().serialisedBytes());
    }

    private static Pipeline generated(String source, String node) {
        return Recordings.parse("""
                {'id': 'in', 'type': 'generator-source', 'eventTime': 'time', %s},
                {'id': 'keyed', 'type': 'key-by', 'inputs': ['in'], 'key': 'user'},
                {'id': 'node', 'inputs': ['keyed'], %s},
                {'id': 'out', 'type': 'sink', 'inputs': ['node']}
                """.formatted(source, node));
    }
}
