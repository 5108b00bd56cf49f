package org.tideline.drawing.rows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.drawing.Runs;
import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.nodes.sink.SinkChart;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recording;

class RowChartTest {
    private static final Sheet SHEET = new Sheet(600, 200, 13);
    private static final String COUNT = "'type': 'aggregate', 'aggregates': {'n': 'COUNT(*)'}";
    private static final String WINDOW =
            "'type': 'window', 'window': {'kind': 'tumbling', 'size': '10s'}, 'aggregates': {'total': 'SUM(amount)'}";

    @Test
    void barsShowWhatStandsAfterRetractionsWithTheLongestFirst() {
        Recording run = Runs.record(charted(COUNT, "'chart': 'bar'", "to 1s 1", "be 2s 1", "be 3s 1", "be 4s 1"));
        assertThat(drawn(run.end())).containsExactly("be", "3", "to", "1", "n by user");
        assertThat(drawn(run.atClock(2000))).containsExactly("to", "1", "be", "1", "n by user");
        assertThat(drawn(run.after(0))).containsExactly("No rows yet", "n by user");
    }

    @Test
    void aLineOfEarlyResultsRisesAndStartsAgainWithEachWindow() {
        String early = WINDOW + ", 'emitEvery': '2s'";
        Recording run = Runs.record(charted(early, "'chart': 'line'", "a 1s 1", "a 3s 2", "a 11s 5", "a 15s 1"));
        assertThat(points(run)).containsExactly("a 2000 1.0", "a 4000 3.0", "a 12000 5.0", "a 15000 6.0");
    }

    @Test
    void aLateFiringReplacesItsWindowsPointAndOtherKeysAddToIt() {
        String late = WINDOW + ", 'allowedLateness': '5s'";
        String[] events = {"a 1s 1", "b 2s 10", "a 11s 5", "a 3s 2"};
        assertThat(points(Runs.record(charted(late, "'chart': 'line'", events))))
                .containsExactly("a 10000 3.0", "b 10000 10.0", "a 20000 5.0");
        assertThat(points(Runs.record(charted(late, "'chart': 'bar', 'chartX': 'window_start'", events))))
                .containsExactly("null 0 13.0", "null 10000 5.0");
    }

    @Test
    void manyBarsAndSeriesAreCutDownAndSaySo() {
        String[] events = IntStream.range(0, 300)
                .mapToObj(index -> "u" + index + " " + index + "s " + index)
                .toArray(String[]::new);
        String all = "'type': 'filter', 'where': 'amount >= 0'";
        assertThat(drawn(Runs.record(charted(all, "'chart': 'bar'", events)).end()))
                .startsWith("u299", "299")
                .endsWith("amount by user · top 10 of 300");
        assertThat(drawn(Runs.record(charted(all, "'chart': 'line'", events)).end()))
                .contains("u294", "amount by event time · top 6 of 300 series")
                .doesNotContain("u293");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'chart': 'pie'                        | chart       | line
            'chart': 'line', 'chartX': 'user'     | chartX      | STRING
            'chart': 'bar', 'chartY': 'user'      | chartY      | BIGINT or DOUBLE
            'chart': 'bar', 'chartSeries': 'usre' | chartSeries | user
            """)
    void aWrongChartIsFoundWhenPlanning(String chart, String property, String hint) {
        assertThat(Runs.plan(charted(COUNT, chart, "a 1s 1")).problems())
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.property()).isEqualTo(property);
                    assertThat(problem.message().text()).contains(hint);
                });
    }

    private static Pipeline charted(String node, String chart, String... events) {
        return Runs.pipeline(
                "{'id': 'work', 'inputs': ['keyed'], %s}, {'id': 'out', 'type': 'sink', 'inputs': ['work'], %s}"
                        .formatted(node, chart),
                events);
    }

    private static List<String> drawn(Moment moment) {
        return Runs.texts(new RowChart(moment.recording().node("out").orElseThrow()).draw(moment, SHEET));
    }

    private static List<String> points(Recording run) {
        NodeLog sink = run.node("out").orElseThrow();
        Points points = new Points(sink, SinkChart.of(sink.planned()).orElseThrow());
        double[] values = points.at(run.steps().last());
        return IntStream.range(0, values.length)
                .mapToObj(id -> points.places.get(id).series() + " "
                        + (long) Points.position(points.places.get(id).x()) + " " + values[id])
                .toList();
    }
}
