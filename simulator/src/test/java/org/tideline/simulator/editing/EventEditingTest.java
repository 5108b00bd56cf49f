package org.tideline.simulator.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tideline.simulator.recording.Recordings.TUMBLING;
import static org.tideline.simulator.recording.Recordings.node;
import static org.tideline.simulator.recording.Recordings.record;
import static org.tideline.simulator.recording.Recordings.windowed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.recording.Recorder;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.Recordings;
import org.tideline.simulator.recording.Steps;
import org.tideline.simulator.run.Simulator;

class EventEditingTest {
    private static final Pipeline CLICKS = windowed("'bounded': false", TUMBLING, "ann 1s 2s 3", "bob 4s 5s 1");

    private static Recording with(Pipeline pipeline, Node source) {
        return record(pipeline.withNode("in", old -> source));
    }

    private static List<String> times(Recording recording) {
        return node(recording, "in").rows().upTo(Steps.NEVER).stream()
                .map(row -> row.time() + "@" + row.arrival())
                .toList();
    }

    private static HandFeed feedOf(Recording recording) {
        return new HandFeed(recording, node(recording, "in"));
    }

    @Test
    void movingOneEventLeavesTheImpliedArrivalsOfTheOthers() {
        Pipeline pipeline = Recordings.parse("""
                {'id': 'in', 'type': 'inline-source', 'eventTime': 't', 'timeFormat': 'epoch-s',
                 'rows': [{'t': 5}, {'t': 2}, {'t': 9}]}""");
        Recording recording = record(pipeline);
        Node moved = new TypedEvents(recording, node(recording, "in")).moved(1, 30_500, 5000);
        assertThat(times(with(pipeline, moved))).containsExactly("30500@5000", "2000@5000", "9000@9000");
    }

    @Test
    void addsAndRemovesEvents() {
        Recording recording = record(CLICKS);
        Recording added = with(CLICKS, new TypedEvents(recording, node(recording, "in")).withOneLike(2, 500, 3000));
        assertThat(times(added)).containsExactly("1000@2000", "500@3000", "4000@5000");
        assertThat(node(added, "win").rows().get(1).key()).isEqualTo("bob");
        assertThat(times(with(CLICKS, TypedEvents.without(CLICKS.node("in").orElseThrow(), 1))))
                .containsExactly("4000@5000");
    }

    @ParameterizedTest
    @CsvSource({"ann 2s 7, 5000, 2000@6000", "ann 2s, 9000, 2000@9000", "ann 12s 1.5, 5000, 12000@12000"})
    void aFedEventArrivesAfterTheLastAndNotBeforeItHappens(String typed, long clock, String expected) {
        assertThat(times(with(CLICKS, feedOf(record(CLICKS)).feed(typed, clock).node())))
                .last()
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "ann, user time amount",
        "ann 1s 2 3, user time amount",
        "ann 5 1, needs a unit",
        "ann 5s lots, not a number",
        "ann noon 1, noon"
    })
    void wordsThatDoNotFitAreRefused(String typed, String reason) {
        assertThatThrownBy(() -> feedOf(record(CLICKS)).feed(typed, 0))
                .isInstanceOf(TidelineException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void anEmptiedSourceKeepsItsFieldsAndTakesUpTheStyleThatIsTyped() {
        Recording empty = with(CLICKS, feedOf(record(CLICKS)).emptied());
        assertThat(times(empty)).isEmpty();
        Recording one = with(CLICKS, feedOf(empty).feed("\"bob b\" 12:00:05", 0).node());
        Recording two = with(
                CLICKS, feedOf(one).feed("cy 12:00:11 2.5", one.end().clock()).node());
        assertThat(node(two, "out").results().row(0).get(0)).isEqualTo("bob b");
        assertThat(two.wording().times().brief(two.end().clock())).isEqualTo("12:00:11");
        assertThat(two.isComplete()).isTrue();
    }

    @Test
    void aTypedCopyRunsAsItsFileDoes(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("e.csv"), "id;at;price\n007;14.03.2026 09:30;2,0\n008;14.03.2026 09:29;\n");
        Pipeline pipeline = Recordings.parse("""
                {'id': 'in', 'type': 'file-source', 'path': 'e.csv', 'eventTime': 'at', 'timeFormat': 'dd.MM.yyyy HH:mm',
                 'watermark': {'strategy': 'bounded', 'delay': '2s'}},
                {'id': 'out', 'type': 'sink', 'inputs': ['in']}""");
        Plan plan = new Simulator().plan(pipeline, folder);
        Recording original = new Recorder(plan).record();
        Recording copy = with(pipeline, TypedCopy.of(plan, "in"));
        assertThat(times(copy)).hasSize(2).isEqualTo(times(original));
        assertThat(node(copy, "out").results().rowsUpTo(9).toString())
                .isEqualTo(node(original, "out").results().rowsUpTo(9).toString());
        assertThat(node(copy, "in").watermark().at(1))
                .isEqualTo(node(original, "in").watermark().at(1));
    }

    @Test
    void aFileTooLongToCopyIsRefused(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("e.csv"), "n,m\n" + "1,2\n".repeat(TypedCopy.MOST_EVENTS + 1));
        Plan plan =
                new Simulator().plan(Recordings.parse("{'id': 'in', 'type': 'file-source', 'path': 'e.csv'}"), folder);
        assertThatThrownBy(() -> TypedCopy.of(plan, "in")).hasMessageContaining("more than 10,000 events");
    }
}
