package org.tideline.simulator.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.trace.TraceEvent;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.Gauge;
import org.tideline.simulator.recording.Landmarks;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.NodeStatus;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.StandingRows;

/** The sentences and figures of the operators that have no windows, and of the window join. */
class OperatorStoriesTest {
    private static final String PATTERN = "'type': 'pattern', 'within': '10s', 'steps': [{'name': 'a'}, {'name': 'b'}]";
    private static final String JOIN = "'type': 'interval-join', 'lower': '-2s', 'upper': '3s'";
    private static final String WINDOW_JOIN = "'type': 'window-join', 'allowedLateness': '2s', " + Runs.TUMBLING;
    private static final String COUNT = "'type': 'aggregate', 'aggregates': {'n': 'COUNT(*)'}";
    private static final String PROCESS =
            "'type': 'process', 'state': {'n': 'BIGINT'}, 'onRow': [{'do': 'set', 'name': 'n', 'to': 'COALESCE(n, 0) + 1'},"
                    + " {'do': 'setTimer', 'at': 'rowtime'}], 'onTimer': [{'do': 'emit'}, {'do': 'clear', 'name': 'n'}]";

    @Test
    void aDuplicateNamesItsOriginalAndWhenTheKeyExpires() {
        Recording run = record("'type': 'deduplicate', 'ttl': '5s'", "x 1s 1s, x 2s 2s, x 9s 9s");
        assertThat(why(run, 1)).contains("a duplicate?", "the one from 1 s (line 1)", "expires at 6 s");
        assertThat(why(run, 0)).contains("The clock reaches 6 s. The time to live of x is over");
        assertThat(why(run, 2)).doesNotContain("duplicate");
    }

    @Test
    void aTimerIsMovedWaitsAndFires() {
        Recording run = record("'type': 'timeout', 'after': '5s'", "x 1s 1s, x 3s 3s, x 2s 4s, y 20s 20s, y 21s 21s");
        assertThat(why(run, 1)).contains("moves from 6 s to 8 s", "moved the watermark to 19.999 s", "at 8 s fires");
        assertThat(why(run, 2)).contains("timer stays at 8 s");
        Deed set = node(run).deeds().get(1);
        assertThat(Why.of(set, run.after(3)).text()).contains("needs a watermark of 8 s, and the watermark is 2.999 s");
        assertThat(Why.narrate(run.after(2), Focus.in(run, null).orElseThrow())).contains("moves from 6 s to 8 s");
        assertThat(Landmarks.firings(node(run)).after(0)).hasValue(4);
    }

    @Test
    void aJoinedRowNamesItsPartnersAndALateOneIsOfferedADelay() {
        Recording run = record(JOIN, "x 5s 5s, x 20s 20s, x 40s 40s", "x 6s 6s, x 21s 21s, x 7s 22s, x 50s 50s");
        assertThat(why(run, 0))
                .contains(
                        "from 3 s to 8 s",
                        "It joins 1 row of the other input: 6 s (line 1)",
                        "came too late: 7 s",
                        "lets go");
        assertThat(why(run, 5)).contains("joins no row", "no row of its key in its interval");
        assertThat(new Rescue(run, node(run).rows().get(4), Runs::plan).fixes())
                .extracting(fix -> fix.label().text())
                .containsExactly("Keep it: set the watermark delay of “in0” to 12.999s");
    }

    @Test
    void aWindowJoinCountsPairs() {
        Recording run = record(WINDOW_JOIN, "x 1s 1s, x 2s 2s, x 30s 30s", "x 3s 3s, x 31s 31s, x 4s 32s, x 50s 50s");
        assertThat(why(run, 2)).contains("It joins 2 rows");
        assertThat(why(run, 5)).contains("too late", "Its window [0 s, 10 s)");
        assertThat(Why.of(node(run).firings().get(0), run.end()).title().text()).contains("give 2 pairs");
    }

    @Test
    void aDataRowNamesItsControlRow() {
        Recording run = record("'type': 'connect'", "x 1s 1s, x 3s 3s", "x 2s 2s");
        assertThat(why(run, 0)).contains("No control row");
        assertThat(why(run, 1)).contains("1 data row gets its fields: 3 s");
        assertThat(why(run, 2)).contains("the control row from 2 s");
    }

    @Test
    void matchesCompleteAndTimeOut() {
        Recording run = record(PATTERN, "x 1s 1s, x 2s 2s, y 30s 30s, y 31s 31s");
        assertThat(why(run, 0)).contains("waits for a watermark of 1 s", "complete: “a” at 1 s, “b” at 2 s");
        assertThat(why(run, 1)).contains("had to be complete before 12 s");
        assertThat(NodeStatus.at(run.after(2), Set.of()).get("op").gauges())
                .isEqualTo(Map.of(Gauge.HELD_ROWS, 1L, Gauge.PARTIAL_MATCHES, 1L));
    }

    @Test
    void aProcessTellsItsStepsAndATopNWhatRanksAbove() {
        assertThat(why(record(PROCESS, "x 1s 1s, y 5s 5s"), 0))
                .contains("“n” of x becomes 1", "fires", "goes out: n = 1", "is cleared");
        assertThat(why(record("'type': 'top-n', 'by': 'ts', 'n': 1", "x 1s 1s, x 5s 5s"), 0))
                .contains("out of the ranking?", "At 5 s comes", "1 row ranks above it");
    }

    @Test
    void theDiagnosisAdvisesNoTimeToLiveWhereThereIsNone() {
        String events = IntStream.range(1, 30)
                .mapToObj(at -> "k%d %ds %ds".formatted(at, at, at))
                .collect(Collectors.joining(", "));
        assertThat(Why.diagnose(record(COUNT, events)))
                .singleElement()
                .satisfies(found -> assertThat(found.text()).contains("time to live"));
        assertThat(Why.diagnose(record("'type': 'connect'", "x 1s 1s", events)))
                .singleElement()
                .satisfies(found -> assertThat(found.text()).doesNotContain("time to live"));
    }

    @Test
    void seekingGivesWhatPlayingGivesAndEverythingHasAnAnswer() {
        List<String> single = List.of(
                PATTERN,
                "'type': 'pattern', 'skip': 'toNext', 'within': '6s', 'steps': [{'name': 'a', 'times': '1+'}, {'name': 'b', 'link': 'followedByAny'}]",
                PROCESS,
                COUNT + ", 'miniBatch': '3s'",
                "'type': 'top-n', 'by': 'ts', 'n': 2",
                "'type': 'deduplicate', 'keep': 'earliest', 'ttl': '4s'",
                "'type': 'deduplicate', 'keep': 'latest'");
        for (int seed = 0; seed < 3; seed++) {
            Random random = new Random(seed);
            single.forEach(operator -> check(record(operator, events(random))));
            List.of(JOIN, WINDOW_JOIN, "'type': 'connect'")
                    .forEach(operator -> check(record(operator, events(random), events(random))));
        }
    }

    private static void check(Recording run) {
        List<List<Object>> table = new ArrayList<>();
        Set<Long> matches = new HashSet<>();
        StandingRows standing = new StandingRows(node(run).results());
        JobSetup setup = new JobSetup(run.plan())
                .writingTo(target -> (at, row) -> {})
                .tracedBy(event -> play(event, table, matches));
        try (Job job = setup.start()) {
            for (int step = 0; job.step(); step++) {
                assertThat(IntStream.of(standing.at(step))
                                .mapToObj(
                                        place -> node(run).results().row(place).values()))
                        .containsExactlyInAnyOrderElementsOf(table);
                assertThat(node(run).deeds().gaugesAt(step).getOrDefault(Gauge.PARTIAL_MATCHES, 0L))
                        .isEqualTo(matches.size());
                Moment moment = run.after(step);
                assertThat(Why.narrate(moment, Focus.in(run, "op").orElseThrow()))
                        .isNotBlank();
                // A pattern's timers are not shown, so nobody can ask about them.
                node(run).deeds().during(step).stream()
                        .filter(deed ->
                                !(deed.act().isOfTimer() && node(run).deeds().hasMatches()))
                        .forEach(deed -> assertThat(Why.of(deed, moment).text())
                                .as("%s %s", deed.act(), deed.detail())
                                .isNotBlank()
                                .doesNotContain("{"));
            }
        }
    }

    private static void play(TraceEvent event, List<List<Object>> table, Set<Long> matches) {
        if (event instanceof TraceEvent.RowEmitted out
                && out.node().equals("op")
                && out.port().equals(Port.MAIN)) {
            assertThat(
                            out.row().change().isRetraction()
                                    ? table.remove(out.row().values())
                                    : table.add(out.row().values()))
                    .isTrue();
        } else if (event instanceof TraceEvent.MatchGrew grew) {
            matches.remove(grew.branches() ? -1L : grew.parent());
            matches.add(grew.match());
        } else if (event instanceof TraceEvent.MatchEnded ended) {
            matches.remove(ended.match());
        }
    }

    private static String events(Random random) {
        return IntStream.range(10, 26)
                .mapToObj(at ->
                        "%c %ds %ds".formatted('x' + random.nextInt(2), at - random.nextInt(2) * random.nextInt(6), at))
                .collect(Collectors.joining(", "));
    }

    private static Recording record(String operator, String... inputs) {
        StringJoiner nodes = new StringJoiner(", ");
        StringJoiner keyed = new StringJoiner(", ");
        for (int index = 0; index < inputs.length; index++) {
            nodes.add(Runs.source("in" + index, "'watermark': {'strategy': 'bounded', 'delay': '0s'}", inputs[index]));
            nodes.add("{'id': 'by%d', 'type': 'key-by', 'inputs': ['in%d'], 'key': 'k'}".formatted(index, index));
            keyed.add("'by" + index + "'");
        }
        nodes.add("{'id': 'op', 'inputs': [%s], %s}".formatted(keyed, operator));
        return Runs.record(PipelineReader.parse(("{'nodes': [" + nodes + "]}").replace('\'', '"')));
    }

    private static NodeLog node(Recording run) {
        return run.node("op").orElseThrow();
    }

    private static String why(Recording run, int row) {
        Explanation answer = Why.of(node(run).rows().get(row), run.end());
        return answer.title().text() + " " + answer.text();
    }
}
