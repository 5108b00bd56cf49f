package org.tideline.drawing.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tideline.drawing.Runs;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.RowLog;

class TimelineTest {
    private static final Sheet SHEET = new Sheet(860, 300, 13);
    private static final String TUMBLING = "'window': {'kind': 'tumbling', 'size': '10s'}, 'allowedLateness': '3s'";
    private static final List<String> WINDOWS = List.of(
            TUMBLING,
            TUMBLING + ", 'time': 'processing'",
            "'window': {'kind': 'sliding', 'size': '6s', 'slide': '2s'}, 'emitEvery': '3s'",
            "'window': {'kind': 'session', 'gap': '2s'}, 'allowedLateness': '4s'",
            "'window': {'kind': 'count', 'size': 3}");

    /** An event is a key, its time and its arrival, in milliseconds. */
    private static Recording record(String window, Stream<String> events) {
        String rows = events.map(
                        event -> "{'k': '%s', 't': '%sms', 'a': '%sms', 'n': 1}".formatted((Object[]) event.split(" ")))
                .collect(Collectors.joining(","));
        String text = """
                {'format': 1, 'nodes': [
                {'id': 'in', 'type': 'inline-source', 'rows': [%s], 'eventTime': 't', 'arrivalTime': 'a'},
                {'id': 'keyed', 'type': 'key-by', 'inputs': ['in'], 'key': 'k'},
                {'id': 'win', 'type': 'window', 'inputs': ['keyed'], 'aggregates': {'total': 'SUM(n)'}, %s},
                {'id': 'out', 'type': 'sink', 'inputs': ['win']}]}""".formatted(rows, window);
        return Runs.record(PipelineReader.parse(text.replace('\'', '"')));
    }

    private static Recording lateClicks() {
        return record(
                TUMBLING,
                Stream.of(
                        "ann 1000 1000",
                        "bob 11000 11000",
                        "ann 2000 12000",
                        "bob 14000 14000",
                        "ann 3000 25000",
                        "cy 28000 28000"));
    }

    private static Sight sight(Moment moment) {
        return Sight.of(moment, Focus.in(moment.recording(), null).orElseThrow());
    }

    private static List<String> texts(Timeline timeline) {
        return Runs.texts(timeline.shapes());
    }

    private static Shape markAt(Timeline timeline, RecordedRow row) {
        Rect spot = timeline.boundsOf(row).orElseThrow();
        return timeline.shapes().stream()
                .filter(shape -> (shape instanceof Shape.Disc disc && spot.contains(disc.x(), disc.y()))
                        || (shape instanceof Shape.Box box && spot.contains(box.bounds()))
                        || (shape instanceof Shape.Outline outline
                                && spot.grown(2)
                                        .contains(
                                                outline.points().get(0).x(),
                                                outline.points().get(0).y())))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @EnumSource(TimelineKind.class)
    void eachFateHasAShapeOfItsOwn(TimelineKind kind) {
        Recording recording = lateClicks();
        Timeline timeline = kind.draw(sight(recording.after(5)), new Sheet(1600, 500, 13));
        RowLog rows = recording.node("win").orElseThrow().rows();
        assertThat(markAt(timeline, rows.get(0))).isInstanceOf(Shape.Disc.class);
        assertThat(markAt(timeline, rows.get(2))).isInstanceOf(Shape.Outline.class);
        assertThat(markAt(timeline, rows.get(4))).isInstanceOf(Shape.Box.class);
        assertThat(((Shape.Disc) markAt(timeline, rows.get(5))).style().fill()).isEqualTo(Role.PAPER.ink());
        Rect late = timeline.boundsOf(rows.get(4)).orElseThrow();
        assertThat(late.centreX()).isCloseTo(timeline.across().pixel(3000), within(0.01));
        assertThat(timeline.thingAt(late.centreX(), late.centreY())).contains(rows.get(4));
    }

    @ParameterizedTest
    @EnumSource(TimelineKind.class)
    void aNodeThatGetsNoRowsSaysSo(TimelineKind kind) {
        Recording recording = Runs.record(Runs.pipeline("""
                {'id': 'few', 'type': 'filter', 'inputs': ['keyed'], 'where': 'amount > 5'},
                {'id': 'win', 'type': 'window', 'inputs': ['few'], 'aggregates': {'n': 'COUNT(*)'}, %s}
                """.formatted(TUMBLING), "ann 1s 1"));
        String words = "No rows reach this node in this run.";

        assertThat(texts(kind.draw(sight(recording.end()), SHEET))).contains(words);
        assertThat(texts(kind.draw(sight(lateClicks().after(0)), SHEET))).doesNotContain(words);
    }

    @Test
    void resultsAppearOnlyOnceTheyHaveFired() {
        Recording recording = lateClicks();
        assertThat(texts(TimelineKind.TWO_CLOCKS.draw(sight(recording.after(1)), SHEET)))
                .noneMatch(text -> text.startsWith("fired"));
        assertThat(texts(TimelineKind.TWO_CLOCKS.draw(sight(recording.after(3)), SHEET)))
                .contains("fired: ann 1", "again: ann 2");
        assertThat(texts(TimelineKind.LANES.draw(sight(recording.after(3)), SHEET)))
                .contains("= 2", "watermark 10.999 s");
    }

    @ParameterizedTest
    @EnumSource(TimelineKind.class)
    void labelsStayOnTheSheetAndNeverCollide(TimelineKind kind) {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            Recording recording = record(
                    WINDOWS.get(seed % WINDOWS.size()),
                    IntStream.range(0, 1 + random.nextInt(60))
                            .mapToObj(index -> "用户%d %d %d"
                                    .formatted(
                                            random.nextInt(12),
                                            9000 + index * 900 - random.nextInt(8000),
                                            9000 + index * 900)));
            Sheet sheet =
                    new Sheet(400 + random.nextInt(900), 200 + random.nextInt(300), random.nextBoolean() ? 13 : 17);
            Moment moment = recording.after(random.nextInt(recording.steps().count()));
            Focus focus = Focus.in(recording, List.of("win", "in", "out", "win").get(seed % 4))
                    .orElseThrow();
            // The figures on marks lie on their own marks, which may hide one another.
            List<Rect> labels = kind.draw(Sight.of(moment, focus), sheet).shapes().stream()
                    .flatMap(shape ->
                            shape instanceof Shape.Text text && !text.text().matches("\\d+")
                                    ? Stream.of(text.bounds())
                                    : Stream.empty())
                    .toList();
            assertThat(labels).as("seed %d", seed).isNotEmpty().allMatch(sheet.bounds()::contains);
            assertThat(labels)
                    .as("seed %d", seed)
                    .allMatch(label -> labels.stream().filter(label::overlaps).count() == 1);
        }
    }

    @ParameterizedTest
    @EnumSource(TimelineKind.class)
    void manyRowsBecomeDensityButALateOneStaysAMark(TimelineKind kind) {
        Recording recording = record(
                TUMBLING,
                IntStream.range(0, 6000)
                        .mapToObj(index ->
                                "k%d %d %d".formatted(index % 500, index == 5000 ? 700 : index * 10, index * 10)));
        Timeline timeline = kind.draw(sight(recording.end()).whole(null), SHEET);
        assertThat(timeline.spots().stream().map(Timeline.Spot::thing).filter(RecordedRow.class::isInstance))
                .containsExactly(recording.node("win").orElseThrow().rows().get(5000));
        assertThat(timeline.lanes()).hasSizeLessThan(12);
        assertThat(texts(timeline).stream().filter(text -> text.endsWith(" others")))
                .hasSize(kind == TimelineKind.LANES ? 1 : 0);
    }

    @Test
    void noEventLiesOnTheWordNow() {
        Recording recording = record(
                TUMBLING,
                Stream.of("a 0 0", "a 29900 1000", "a 29000 15000", "a 29500 16000", "a 0 29000", "a 20000 30000"));
        for (int step = 0; step <= recording.steps().last(); step++) {
            Timeline timeline = TimelineKind.TWO_CLOCKS.draw(sight(recording.after(step)), SHEET);
            assertThat(timeline.shapes())
                    .filteredOn(shape ->
                            shape instanceof Shape.Text text && text.text().equals("now"))
                    .singleElement()
                    .matches(now -> timeline.spots().stream()
                            .filter(spot -> spot.thing() instanceof RecordedRow)
                            .noneMatch(spot -> spot.bounds().overlaps(((Shape.Text) now).bounds())));
        }
    }

    @Test
    void theAxisOfARunThatBeginsAtMidnightNamesThatDay() {
        Recording recording = Runs.record(Runs.pipeline(
                "{'id': 'out', 'type': 'sink', 'inputs': ['keyed']}",
                "ann 2026-01-01T00:00:01 1",
                "bob 2026-01-01T00:05:00 1"));
        assertThat(texts(TimelineKind.TWO_CLOCKS.draw(sight(recording.end()), SHEET)))
                .contains("event time · 2026-01-01 →");
    }

    @Test
    void aKeyFilterLeavesOnlyThatKey() {
        Timeline timeline =
                TimelineKind.TWO_CLOCKS.draw(sight(lateClicks().end()).whole("bob"), SHEET);
        assertThat(timeline.spots()).extracting(spot -> spot.thing().key()).containsOnly("bob");
    }

    @Test
    void aTimeFromTheFarFutureStandsAtTheEdge() {
        Recording recording = record(
                TUMBLING,
                IntStream.range(0, 8)
                        .mapToObj(index ->
                                "k %d %d".formatted(index == 5 ? 900_000_000_000L : index * 2000L, index * 2000)));
        Timeline timeline = TimelineKind.TWO_CLOCKS.draw(sight(recording.end()), SHEET);
        assertThat(timeline.across().to()).isLessThan(30_000);
        assertThat(timeline.boundsOf(recording.node("win").orElseThrow().rows().get(5))
                        .orElseThrow()
                        .centreX())
                .isEqualTo(timeline.plot().right());
    }
}
