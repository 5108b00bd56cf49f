package org.tideline.engine.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tideline.engine.testing.Pipelines.joined;
import static org.tideline.engine.testing.Pipelines.node;
import static org.tideline.engine.testing.Pipelines.sink;
import static org.tideline.engine.testing.Pipelines.source;
import static org.tideline.engine.testing.Pipelines.through;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.Backend;
import org.tideline.engine.state.StateSize;
import org.tideline.engine.state.rocksdb.RocksSettings;
import org.tideline.engine.testing.Pipelines;
import org.tideline.engine.testing.Printed;
import org.tideline.engine.testing.RandomPipelines;
import org.tideline.engine.trace.TraceEvent;

/** What the conformance cases leave out. */
class StatefulNodesTest {
    private static final String TIMES = "'eventTime': 'ts', 'arrivalTime': 'at', ";

    @Test
    void aRowThatIsLateForItsOwnStepCountsInTheLaterCumulatingWindows() {
        Node events = source("in", "", "a 1 1", "a 6 6", "a 2 7", "a 15 15");
        assertThat(
                        Printed.by(
                                through(
                                        events,
                                        "window",
                                        "'window': {'kind': 'cumulate', 'size': '15ms', 'step': '5ms'}, 'aggregates': {'n': 'COUNT(*)'}")))
                .containsExactly(
                        "out@6 +I[a, 0, 5, 1]",
                        "out@15 +I[a, 0, 10, 3]",
                        "out@15 +I[a, 0, 15, 3]",
                        "out@15 +I[a, 15, 20, 1]",
                        "out@15 +I[a, 15, 25, 1]",
                        "out@15 +I[a, 15, 30, 1]");
    }

    @Test
    void rowsGetTheirWindowsAtOnceOrWhenTheirSessionEnds() {
        Node events = source("in", "", "a 6 6", "a 7 7");
        assertThat(Printed.by(
                        through(events, "window", "'window': {'kind': 'tumbling', 'size': '5ms'}, 'output': 'rows'")))
                .containsExactly("out@6 +I[a, 6, 6, 1, 5, 10]", "out@7 +I[a, 7, 7, 1, 5, 10]");
        assertThat(Printed.by(
                        through(events, "window", "'window': {'kind': 'session', 'gap': '5ms'}, 'output': 'rows'")))
                .containsExactly("out@7 +I[a, 6, 6, 1, 6, 12]", "out@7 +I[a, 7, 7, 1, 6, 12]");
    }

    @Test
    void aWindowIsRankedAtItsEndAndCorrectedWithinTheLateness() {
        Pipeline pipeline = Pipelines.of(
                source("in", "", "a 1 1 5", "b 2 2 3", "c 3 3 1", "d 10 10", "c 4 11 3"),
                node("keyed", "key-by", "'key': 'k'", "in"),
                node(
                        "sums",
                        "window",
                        "'window': {'kind': 'tumbling', 'size': '10ms'}, 'allowedLateness': '5ms', 'retract': true, 'aggregates': {'s': 'SUM(v)'}",
                        "keyed"),
                node("op", "top-n", "'by': 's', 'n': 2, 'allowedLateness': '5ms'", "sums"),
                sink("out", "op"));
        assertThat(Printed.by(pipeline))
                .containsExactly(
                        "out@10 +I[a, 0, 10, 5, 1]",
                        "out@10 +I[b, 0, 10, 3, 2]",
                        "out@11 -U[b, 0, 10, 3, 2]",
                        "out@11 +U[c, 0, 10, 4, 2]",
                        "out@11 +I[d, 10, 20, 1, 1]");
    }

    @Test
    void textIsRankedByItsCodePointsAsInFlink() {
        Pipeline pipeline = Pipelines.of(
                source("in", "", "😀 1 1", "！ 2 2"), node("op", "top-n", "'by': 'k', 'n': 1", "in"), sink("out", "op"));

        assertThat(Printed.by(pipeline)).containsExactly("out@1 +I[😀, 1, 1, 1, 1]");
    }

    @Test
    void deduplicationByEventTime() {
        Node events = source("in", "'watermark': {'strategy': 'bounded', 'delay': '5ms'}", "a 3 3", "a 1 4", "a 9 9");
        assertThat(Printed.by(through(events, "deduplicate", "'keep': 'earliest'")))
                .containsExactly("out@9 +I[a, 1, 4, 1]");
        assertThat(Printed.by(through(events, "deduplicate", "'keep': 'latest'")))
                .containsExactly("out@3 +I[a, 3, 3, 1]", "out@9 -U[a, 3, 3, 1]", "out@9 +U[a, 9, 9, 1]");
    }

    @Test
    void processKeepsStateAndFiresTimers() {
        String process =
                "'state': {'total': 'BIGINT'}, 'onRow': [{'do': 'setTimer', 'when': 'total IS NULL', 'at': 'v'},"
                        + " {'do': 'set', 'name': 'total', 'to': 'COALESCE(total, 0) + v'}],"
                        + " 'onTimer': [{'do': 'emit', 'port': 'side'}, {'do': 'clear', 'name': 'total'}]";
        assertThat(Printed.by(through(source("in", "", "a 1 1 5", "a 6 6 2", "a 7 7 20"), "process", process, "side")))
                .containsExactly("side@6 +I[a, 7]", "side@7 +I[a, 20]");
    }

    @Test
    void aWakingInputHoldsAJoinBackAtOnce() {
        Node left = source("left", TIMES + "'bounded': false, 'watermark': {'idleAfter': '5ms'}", "a 1 1", "a 2 12");
        Node right = source("right", TIMES + "'bounded': false", "a 5 10", "a 30 13");
        List<Long> watermarks = new ArrayList<>();
        Printed.by(new JobSetup(
                        Pipelines.plan(joined(left, right, "connect", "")).requireValid())
                .tracedBy(event -> {
                    if (event instanceof TraceEvent.WatermarkAdvanced advanced
                            && event.node().equals("op")) {
                        watermarks.add(advanced.watermark());
                    } else if (event instanceof TraceEvent.InputChanged changed
                            && event.node().equals("op")
                            && changed.idle()) {
                        watermarks.add(-1L);
                    }
                }));
        assertThat(watermarks).as("-1 stands for the left input going idle").containsExactly(-1L, 4L, -1L, 29L);
    }

    @ParameterizedTest
    @EnumSource(names = {"FS", "ROCKSDB"})
    void joinsFindEveryPairAmongManyPagesOfRows(Backend backend) {
        Random random = new Random(1);
        int[] lefts = random.ints(400, 0, 300).toArray();
        int[] rights = random.ints(400, 0, 300).toArray();
        BiFunction<String, int[], Node> events = (id, times) -> source(
                id,
                TIMES + "'watermark': {'strategy': 'none'}",
                IntStream.range(0, times.length)
                        .mapToObj(index -> "a " + times[index] + " " + index)
                        .toArray(String[]::new));
        Map<String, String> joins = Map.of(
                "interval-join",
                "'lower': '-1ms', 'upper': '2ms'",
                "window-join",
                "'window': {'kind': 'tumbling', 'size': '40ms'}");
        joins.forEach((type, properties) -> {
            long pairs = Arrays.stream(lefts)
                    .mapToLong(left -> Arrays.stream(rights)
                            .filter(right -> type.equals("window-join")
                                    ? left / 40 == right / 40
                                    : right >= left - 1 && right <= left + 2)
                            .count())
                    .sum();
            Printed printed = new Printed();
            JobSetup setup = new JobSetup(
                    Pipelines.plan(joined(events.apply("left", lefts), events.apply("right", rights), type, properties))
                            .requireValid());
            try (Job job = setup.onRocksDb(RocksSettings.DEFAULT.withWriteBackBytes(300))
                    .on(backend)
                    .writingTo(printed)
                    .start()) {
                job.steps(Integer.MAX_VALUE);
                assertThat(job.measureState().values()).as(type).containsOnly(StateSize.EMPTY);
            }
            assertThat(printed.lines().size()).as(type).isEqualTo(pairs);
        });
    }

    @Test
    void explodingPartialMatchesStopTheRun() {
        String[] events = IntStream.range(0, 30)
                .mapToObj(time -> "a " + time + " " + time)
                .toArray(String[]::new);
        String pattern =
                "'mostPartialMatches': 50, 'steps': [{'name': 'a', 'times': '1+'}, {'name': 'b', 'link': 'followedBy', 'where': 'v < 0'}]";
        assertThatThrownBy(() -> Printed.by(through(source("in", "", events), "pattern", pattern)))
                .hasMessageContainingAll("op", "50", "mostPartialMatches");
    }

    @Test
    void everyPartialMatchInATraceEndsOrIsReplacedOnce() {
        int started = 0;
        for (int seed = 0; seed < 45; seed++) {
            Set<Long> open = new HashSet<>();
            List<TraceEvent.MatchGrew> births = new ArrayList<>();
            Printed.by(new JobSetup(Pipelines.plan(RandomPipelines.stateful("pattern", seed))).tracedBy(event -> {
                if (event instanceof TraceEvent.MatchGrew grew) {
                    births.add(grew);
                    assertThat(open.add(grew.match())).isTrue();
                    assertThat(grew.parent() < 0 || grew.branches() || open.remove(grew.parent()))
                            .isTrue();
                } else if (event instanceof TraceEvent.MatchEnded ended) {
                    assertThat(open.remove(ended.match())).isTrue();
                }
            }));
            assertThat(open).as("seed %d", seed).isEmpty();
            started += births.size();
        }
        assertThat(started).isPositive();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "pattern | 'steps': [{'name': 'a'}, {'name': 'b', 'where': 'w > 1'}] | steps.2.where",
                "pattern | 'steps': [{'name': 'a'}, {'name': 'b', 'lnk': 'next'}] | steps.2.lnk",
                "pattern | 'steps': [{'name': 'a'}, {'name': 'b', 'link': 'notFollowedBy'}] | steps.2.link",
                "process | 'onRow': [{'do': 'emit', 'fields': {'x': 'w'}}] | onRow.1.fields.x",
                "process | 'onRow': [{'do': 'clear', 'name': 'x'}] | onRow.1.name",
                "aggregate | 'aggregates': {'p': 'PERCENTILE(v, 2)'} | aggregates.p"
            })
    void aFaultNamesItsPlace(String type, String properties, String path) {
        assertThat(Pipelines.plan(through(source("in", "", "a 1 1"), type, properties))
                        .problems())
                .extracting(Problem::property)
                .containsExactly(path);
    }
}
