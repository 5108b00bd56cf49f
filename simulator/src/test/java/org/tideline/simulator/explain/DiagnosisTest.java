package org.tideline.simulator.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tideline.simulator.explain.Runs.TUMBLING;
import static org.tideline.simulator.explain.Runs.source;
import static org.tideline.simulator.explain.Runs.windowed;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;

class DiagnosisTest {
    private static final String STEADY = IntStream.rangeClosed(1, 30)
            .mapToObj(second -> "%c %ds %ds".formatted('a' + second % 2, second, second))
            .collect(Collectors.joining(", "));

    @Test
    void aKeyWhoseClockRunsAheadIsNamed() {
        String events = STEADY.replace("a 12s", "b 9012s").replace("a 24s", "b 9024s");
        Explanation finding =
                diagnose(windowed(TUMBLING, source("in", "", events))).get(0);
        assertThat(finding.title().text()).isEqualTo("The clock of “b” runs ahead");
        assertThat(finding.text()).contains("At least 2 events", "The key is b.");
        assertThat(diagnose(windowed(TUMBLING, source("in", "", events.replace("b 9024s", "c 9024s"))))
                        .get(0)
                        .text())
                .contains("The keys are b, c.");
    }

    @Test
    void aHealthyRunHasNoFindings() {
        assertThat(diagnose(windowed(TUMBLING, source("in", "'partitionBy': 'k'", STEADY))))
                .isEmpty();
    }

    @Test
    void aPartitionThatLags() {
        findsAndFixes(
                windowed(TUMBLING, source("in", "", withEventsOfB(second -> second - 20))),
                "Of the 30 events from “in” that came too late, 30 have “k” = b.");
    }

    @Test
    void lateEventsThatAreOutOfOrderAmongThemselvesAreNoPartition() {
        assertThat(diagnose(windowed(TUMBLING, source("in", "", withEventsOfB(second -> 160 - second)))))
                .isEmpty();
    }

    @Test
    void anIdIsNoPartition() {
        String events = IntStream.range(100, 160)
                .mapToObj(second -> "id%1$d %2$ds %1$ds".formatted(second, second % 3 == 2 ? second - 20 : second))
                .collect(Collectors.joining(", "));
        assertThat(diagnose(windowed(TUMBLING, source("in", "", events)))).isEmpty();
    }

    @Test
    void aJoinWhoseInputsHaveNoKeyInCommon() {
        assertThat(diagnose(joinedWith("y 2s 2s, z 3s 3s")))
                .map(Explanation::text)
                .singleElement()
                .asString()
                .contains("first input is keyed by k: b, a.", "second input is keyed by k: y, z.");
        assertThat(diagnose(joinedWith("a 2s 2s, z 3s 3s"))).isEmpty();
    }

    @Test
    void anEmptyPartition() {
        findsAndFixes(
                windowed(TUMBLING, source("in", "'partitionBy': 'k', 'partitions': ['a', 'b', 'c']", STEADY)),
                "no watermark at all from partition c of “in”");
    }

    @Test
    void anInputThatFallsSilent() {
        findsAndFixes(
                windowed(
                        TUMBLING,
                        source("busy", "", STEADY),
                        source("quiet", "", "z 2s 2s, z 29s 29s"),
                        "{'id': 'in', 'type': 'union', 'inputs': ['busy', 'quiet']}"),
                "From 2 s to 29 s the watermark of the input “quiet” of “in” stood at 1.999 s.");
    }

    @Test
    void aTimestampFromTheFuture() {
        assertThat(diagnose(windowed(TUMBLING, source("in", "", STEADY.replace("a 12s", "a 9000s")))))
                .map(Explanation::text)
                .singleElement()
                .asString()
                .contains("9000 s (line 12)", "18 rows are too late");
    }

    @Test
    void aLastWindowThatNeverCloses() {
        assertThat(diagnose(windowed(TUMBLING, source("in", "'bounded': false", STEADY))))
                .map(Explanation::text)
                .singleElement()
                .asString()
                .contains("1 window of “win” is still open", "an event from 40 s or later");
    }

    @Test
    void daysCutAtEightInTheMorning() {
        findsAndFixes(
                windowed(
                                "'window': {'kind': 'tumbling', 'size': '1d'}",
                                source("in", "", "a 2026-03-14T09:00:00 2026-03-14T09:00:00"))
                        .withSetting("timeZone", "Asia/Shanghai"),
                "start at 08:00 in Asia/Shanghai");
    }

    @Test
    void lateRowsDroppedUnseen() {
        Pipeline wired = windowed(TUMBLING, source("in", "", STEADY.replace("a 12s", "a 2s")));

        findsAndFixes(
                wired.withNodes(wired.nodes().subList(0, 4)), "dropped 1 of its 30 rows as too late: 2 s (line 12).");
    }

    @Test
    void repeatedFiringsSummedTwice() {
        findsAndFixes(
                windowed(
                        TUMBLING + ", 'allowedLateness': '5s'",
                        source("in", "", STEADY.replace("a 12s", "a 2s")),
                        "{'id': 'sum', 'type': 'window', 'inputs': ['win'], 'window': {'kind': 'tumbling', 'size': '1min'}, 'aggregates': {'all': 'SUM(n)'}}"),
                "first a’s window [0 s, 10 s) at 12 s");
    }

    @Test
    void stateThatOnlyGrows() {
        assertThat(diagnose(windowed(
                        "'window': {'kind': 'tumbling', 'size': '2s'}, 'allowedLateness': '1d'",
                        source("in", "", STEADY))))
                .map(Explanation::text)
                .singleElement()
                .asString()
                .contains("allowed lateness keeps them all");
    }

    /** Each second from 100 s, an event of a that is on time and one of b. */
    private static String withEventsOfB(IntUnaryOperator timeAt) {
        return IntStream.range(100, 130)
                .mapToObj(second -> "a %1$ds %1$ds, b %2$ds %1$ds".formatted(second, timeAt.applyAsInt(second)))
                .collect(Collectors.joining(", "));
    }

    private static Pipeline joinedWith(String events) {
        return PipelineReader.parse("""
                {'nodes': [%s, %s,
                  {'id': 'left', 'type': 'key-by', 'inputs': ['one'], 'key': 'k'},
                  {'id': 'right', 'type': 'key-by', 'inputs': ['two'], 'key': 'k'},
                  {'id': 'join', 'type': 'interval-join', 'inputs': ['left', 'right'], 'lower': '-1s', 'upper': '1s'}]}
                """.formatted(source("one", "", "b 1s 1s, a 2s 2s"), source("two", "", events))
                .replace('\'', '"'));
    }

    private static void findsAndFixes(Pipeline pipeline, String mention) {
        Explanation finding = diagnose(pipeline).get(0);

        assertThat(finding.text()).contains(mention);
        assertThat(diagnose(finding.fixes().get(0).change().apply(pipeline)))
                .map(Explanation::text)
                .isEmpty();
    }

    private static List<Explanation> diagnose(Pipeline pipeline) {
        return Why.diagnose(Runs.record(pipeline));
    }
}
