package org.tideline.flink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tideline.engine.testing.Pipelines.node;
import static org.tideline.engine.testing.Pipelines.sink;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.testing.Pipelines;
import org.tideline.flink.operators.Translations;
import org.tideline.simulator.run.Simulator;
import org.tideline.simulator.verify.Verdict;
import org.tideline.simulator.verify.Verification;

/** What the random pipelines leave out. */
class NodesTest {
    private static final String TIMES = "'eventTime': 'ts', 'arrivalTime': 'at'";
    private static final Node EVENTS = Pipelines.source(
            "in",
            TIMES,
            "a 1000 1000 1",
            "b 2500 2600 2",
            "a 2000 4000 3",
            "a 12000 12000 4",
            "b 3000 13000 5",
            "b 27000 27000 6");
    private static final Node NESTED = node("nested", "inline-source", """
            'eventTime': 'ts', 'rows': [
              {'ts': 1000, 'v': 0.5, 'who': {'name': 'ann', 'tags': ['x', 'y']}},
              {'ts': 'never', 'v': 1.5},
              {'ts': 9000, 'v': null, 'who': {'name': null, 'tags': []}}]""");

    @Test
    void everyNodeTypeHasATranslation() {
        assertThat(new Simulator().catalogue().names())
                .allSatisfy(
                        type -> assertThat(Translations.of(node("n", type, ""))).isNotNull());
    }

    @Test
    void nodesWithoutStateReshapeRows() {
        assertThat(agreed(
                        EVENTS,
                        NESTED,
                        node("tags", "flat-map", "'each': 'who.tags', 'as': 'tag'", "nested"),
                        node("all", "union", "", "in", "tags"),
                        node(
                                "picked",
                                "map",
                                "'set': {'V': 'v * 2', 'when': 'rowtime'}, 'keep': ['V', 'when', 'who.name']",
                                "all"),
                        node("large", "filter", "'where': 'V > 3'", "picked"),
                        sink("kept", "large"),
                        sink("rejected", "large.rejected"),
                        sink("invalid", "nested.invalid")))
                .contains("kept: the same 5 rows", "rejected: the same 3 rows", "invalid: the same row");
    }

    @Test
    void textIsRankedByCodePoints() {
        assertThat(agreed(
                        Pipelines.source("in", TIMES, "！ 1 1", "😀 2 2"),
                        node("last", "top-n", "'by': 'k', 'n': 1", "in"),
                        node("keyed", "key-by", "'key': 'k'", "in"),
                        node("counts", "aggregate", "'aggregates': {'n': 'COUNT(*)'}", "keyed"),
                        node("tied", "top-n", "'by': 'n', 'n': 1", "counts"),
                        sink("ranked", "last"),
                        sink("settled", "tied")))
                .contains("ranked: the same 3 rows", "settled: the same row");
    }

    @Test
    void windowsStayOpenAfterASourceThatIsNotBounded() {
        Pipeline pipeline = Pipelines.windowed(
                EVENTS.withProperty("bounded", false),
                "'window': {'kind': 'tumbling', 'size': '10s'}, 'aggregates': {'n': 'COUNT(*)'}");

        assertThat(agreed(pipeline.withSetting("parallelism", 2L)))
                .contains("out: the same 3 rows", "late: the same row");
    }

    @Test
    void theReplayClockReachesRowsAndWindows() {
        assertThat(agreed(
                        EVENTS,
                        node("stamped", "retime", "'clockAs': 'seen', 'eventTime': 'at', 'holdBack': '2s'", "in"),
                        node(
                                "hops",
                                "window",
                                "'window': {'kind': 'sliding', 'size': '4s', 'slide': '2s'}, 'time': 'processing', 'output': 'rows'",
                                "stamped"),
                        node(
                                "visits",
                                "window",
                                "'window': {'kind': 'session', 'gap': '3s'}, 'output': 'rows'",
                                "stamped"),
                        node(
                                "custom",
                                "assign-watermarks",
                                "'eventTime': 'ts', 'watermark': {'strategy': 'custom', 'delay': 'v * 100'}",
                                "stamped"),
                        node(
                                "counts",
                                "window",
                                "'window': {'kind': 'tumbling', 'size': '5s'}, 'aggregates': {'n': 'COUNT(*)'}",
                                "custom"),
                        sink("a", "hops"),
                        sink("b", "visits"),
                        sink("c", "counts")))
                .contains(
                        "a: the same 12 rows",
                        "b: the same 6 rows",
                        "c: the same 3 rows, with the same event times and at the same moments");
    }

    @Test
    void aQueryReadsNestedValuesSideOutputsAndTheRowsTime() {
        assertThat(agreed(
                        EVENTS,
                        NESTED,
                        node(
                                "per-5s",
                                "window",
                                "'window': {'kind': 'tumbling', 'size': '5s'}, 'aggregates': {'n': 'COUNT(*)'}",
                                "in"),
                        query(
                                "whole",
                                "SELECT who, who.name AS named, CARDINALITY(who.tags) AS tags, CAST(ts AS DATE) AS dated FROM nested",
                                "nested"),
                        query(
                                "again",
                                "SELECT window_time, SUM(n) AS n FROM TABLE(TUMBLE(TABLE counts, DESCRIPTOR(rowtime), INTERVAL '20' SECOND)) GROUP BY window_start, window_end, window_time;",
                                "counts"),
                        node("counts", "map", "'keep': ['n']", "per-5s"),
                        query("lost", "SELECT * FROM `per-5s`.late WHERE rowtime < `at`", "per-5s.late"),
                        sink("a", "whole"),
                        sink("b", "again"),
                        sink("c", "lost"),
                        sink("d", "nested.invalid")))
                .contains("a: the same 2 rows", "b: the same 2 rows", "c: the same row");
    }

    @Test
    void aQueryInProcessingTimeFollowsTheReplayClock() {
        String sql = "SELECT TUMBLE_START(pt, INTERVAL '5' SECOND) AS starts, COUNT(*) AS n"
                + " FROM (SELECT *, PROCTIME() AS pt FROM `in`) GROUP BY TUMBLE(pt, INTERVAL '5' SECOND)";

        assertThat(agreed(EVENTS, query("arrivals", sql, "in"), sink("out", "arrivals")))
                .contains("out: the same 3 rows");
    }

    @Test
    void aQueryInLockstepKeepsItsKeysApartOnRocksDb() {
        String sql =
                "SELECT k, window_end, SUM(v) AS total FROM TABLE(TUMBLE(TABLE `in`, DESCRIPTOR(ts), INTERVAL '10' SECOND))"
                        + " GROUP BY k, window_start, window_end";
        Pipeline pipeline = Pipelines.of(
                EVENTS,
                node("clocked", "retime", "'clockAs': 'seen'", "in"),
                query("sums", sql, "in"),
                sink("out", "sums"));

        assertThat(agreed(pipeline.withSetting("backend", "rocksdb").withSetting("parallelism", 100L)))
                .contains("out: the same 4 rows");
    }

    @Test
    void aQueryReadsTimesInThePipelinesZone() {
        Pipeline pipeline = Pipelines.of(
                EVENTS,
                query(
                        "hours",
                        "SELECT window_start, MAX(DATE_FORMAT(ts, 'HH:mm')) AS shown FROM TABLE(TUMBLE(TABLE `in`, DESCRIPTOR(ts), INTERVAL '10' SECOND)) GROUP BY window_start, window_end",
                        "in"),
                sink("out", "hours"));

        assertThat(agreed(pipeline.withSetting("timeZone", "Asia/Shanghai"))).contains("out: the same 3 rows");
    }

    @Test
    void twoBranchesOfOneStreamMeetInTheOrderOfTheFile() {
        assertThat(agreed(
                        EVENTS,
                        node("control", "key-by", "'key': 'k'", "in"),
                        node("data", "key-by", "'key': 'k'", "in"),
                        node("after", "connect", "", "data", "control"),
                        node("before", "connect", "", "data", "data"),
                        sink("a", "after"),
                        sink("b", "before")))
                .contains("a: the same 6 rows", "b: the same 6 rows");
    }

    @ParameterizedTest
    @CsvSource({"true, late: the same row", "false, late: no rows"})
    void anInputThatWakesHoldsAWindowJoinBackOnlyInSql(boolean asUnion, String late) {
        String idle = TIMES + ", 'watermark': {'idleAfter': '3s'}, 'bounded': false";
        Pipeline pipeline = Pipelines.joined(
                Pipelines.source("left", idle, "a 1000 1000", "a 2000 6000", "a 12000 6002"),
                Pipelines.source("right", TIMES + ", 'bounded': false", "a 8000 5000", "a 25000 6001"),
                "window-join",
                "'window': {'kind': 'tumbling', 'size': '10s'}, 'matchNullKeys': " + asUnion,
                "late");

        assertThat(agreed(pipeline)).contains(late);
    }

    private static Node query(String id, String sql, String input) {
        return node(id, "sql", "", input).withProperty("query", sql);
    }

    private static String agreed(Node... nodes) {
        return agreed(Pipelines.of(nodes));
    }

    private static String agreed(Pipeline pipeline) {
        Verification verification = BothEngines.verify(pipeline);
        assertThat(verification.outcome()).as(BothEngines.report(verification)).isEqualTo(Verdict.Outcome.AGREES);
        return BothEngines.report(verification);
    }
}
