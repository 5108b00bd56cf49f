package org.tideline.simulator.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tideline.simulator.recording.Recordings.TUMBLING;
import static org.tideline.simulator.recording.Recordings.node;
import static org.tideline.simulator.recording.Recordings.record;
import static org.tideline.simulator.recording.Recordings.windowed;

import java.time.ZoneOffset;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.time.Window;

class RecordingTest {
    private static final Pipeline LATE_CLICKS = windowed(
            "",
            TUMBLING + ", 'allowedLateness': '3s'",
            "ann 1s 1s 3",
            "bob 11s 11s 5",
            "ann 2s 12s 4",
            "bob 14s 14s 1",
            "ann 3s 15s 9");

    @Test
    void knowsEachRowsOriginWatermarkAndFate() {
        NodeLog window = node(record(LATE_CLICKS), "win");
        assertThat(window.rows().upTo(Steps.NEVER))
                .extracting(RecordedRow::fate)
                .containsExactly(Fate.IN_TIME, Fate.IN_TIME, Fate.LATE_UPDATE, Fate.IN_TIME, Fate.TOO_LATE);
        RecordedRow late = window.rows().get(4);
        assertThat(late.origin().orElseThrow().line()).isEqualTo(5);
        assertThat(late.watermark()).isEqualTo(13_999);
        assertThat(late.placements()).isEmpty();
    }

    @Test
    void knowsEachWindowsRowsFiringsAndClearing() {
        Recording recording = record(LATE_CLICKS);
        RecordedWindow first =
                node(recording, "win").windows().holding("ann", 5000).get(0);
        assertThat(first.placements())
                .extracting(placed -> placed.row().index())
                .containsExactly(0, 2);
        assertThat(first.firings()).extracting(recording.wording()::result).containsExactly("3", "7");
        assertThat(List.of(first.step(), first.endedStep(), first.clearedStep()))
                .containsExactly(1, 2, 4);
        assertThat(node(recording, "out").rows().get(0).origin()).isEmpty();
    }

    @Test
    void aMergedSessionHoldsTheRowsOfItsParts() {
        Recording recording = record(windowed(
                "'watermark': {'strategy': 'bounded', 'delay': '20s'}",
                "'window': {'kind': 'session', 'gap': '5s'}",
                "ann 1s 1s 1",
                "ann 9s 9s 2",
                "bob 5s 9s 8",
                "ann 5s 10s 4"));
        RecordedWindow merged = node(recording, "win").windows().get(0).asOf(4);
        assertThat(merged.span()).isEqualTo(new Window(1000, 14_000));
        assertThat(merged.parts()).hasSize(2);
        assertThat(merged.placements())
                .extracting(placed -> placed.row().index())
                .containsExactly(0, 1, 3);
    }

    @Test
    void aFailedRunKeepsWhatCameBefore() {
        Recording recording = record(Recordings.parse("""
                {'id': 'in', 'type': 'inline-source', 'rows': [{'n': 2}, {'n': 0}, {'n': 1}]},
                {'id': 'div', 'type': 'map', 'inputs': ['in'], 'set': {'q': '6 / n'}}"""));
        assertThat(recording.failure().orElseThrow().node()).isEqualTo("div");
        assertThat(node(recording, "div").results().rowsUpTo(Steps.NEVER))
                .extracting(Row::toString)
                .containsExactly("+I[2, 3]");
        assertThat(node(recording, "div").rows().get(1).arrival()).isEqualTo(1000);
    }

    @Test
    void validNodesRunBesideAnInvalidOne() {
        Plan plan = Recordings.plan(LATE_CLICKS.withNode("win", node -> node.withProperty("window.size", "soon")));
        assertThat(new Recorder(plan).record().nodes()).extracting(NodeLog::id).containsExactly("in", "keyed");
    }

    @Test
    void endsAtItsLimitOrWhenStoppedEvenInsideOneStep() {
        Plan plan = Recordings.plan(windowed(
                "", "'window': {'kind': 'sliding', 'size': '100s', 'slide': '1ms'}", "ann 1s 1s 1", "ann 2s 2s 1"));
        Recording full = new Recorder(plan, 2 << 20).record();
        assertThat(full.cutShort().orElseThrow().text()).contains("after 1 events", "2 MiB");
        assertThat(node(full, "win").windows().size()).isBetween(1000, 20_000);
        Recorder recorder = new Recorder(plan);
        recorder.stop();
        assertThat(recorder.record().cutShort().orElseThrow().text()).contains("stopped");
    }

    @Test
    void aQuietStretchTakesNoLongerThanAShortOne() {
        Recording recording = record(windowed("", TUMBLING, "a 1s 1s 1", "a 2s 2s 1", "a 3s 3s 1", "a 900d 900d 1"));
        assertThat(recording.pacing().length()).isLessThan(6_000_000);
        for (int step = 0; step <= 4; step++) {
            assertThat(recording.atPosition(recording.after(step).position())).isEqualTo(recording.after(step));
        }
    }

    @Test
    void thePlayheadAndASelectionCarryOverToAnotherRun() {
        Recording before = record(LATE_CLICKS);
        Recording after = record(LATE_CLICKS.withNode("win", node -> node.withProperty("allowedLateness", "9s")));
        assertThat(before.atClock(12_500).in(after)).isEqualTo(after.atClock(12_500));
        assertThat(before.end().in(after)).isEqualTo(after.end());
        assertThat(node(before, "win").rows().get(4).in(after).orElseThrow().fate())
                .isEqualTo(Fate.LATE_UPDATE);
    }

    @Test
    void findsTheRowsThatMeetACondition() {
        NodeLog window = node(record(LATE_CLICKS), "win");
        Landmarks found = Landmarks.matching(window, "amount > 4", ZoneOffset.UTC);
        assertThat(List.of(found.after(0), found.after(2), found.after(5), found.before(5)))
                .containsExactly(OptionalInt.of(2), OptionalInt.of(5), OptionalInt.empty(), OptionalInt.of(2));
        assertThatThrownBy(() -> Landmarks.matching(window, "amount + 1", ZoneOffset.UTC))
                .hasMessageContaining("needs a condition");
    }
}
