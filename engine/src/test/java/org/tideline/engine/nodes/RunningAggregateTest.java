package org.tideline.engine.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tideline.engine.testing.Pipelines.node;
import static org.tideline.engine.testing.Pipelines.sink;
import static org.tideline.engine.testing.Pipelines.source;
import static org.tideline.engine.testing.Pipelines.through;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.runtime.NodeWork;
import org.tideline.engine.testing.Pipelines;
import org.tideline.engine.testing.Printed;
import org.tideline.engine.testing.RandomPipelines;

class RunningAggregateTest {
    private static final String SUM = "'aggregates': {'total': 'SUM(v)'}";

    @Test
    void aResultIsUpdatedWhenItChangesAndForgottenAfterItsTimeToLive() {
        Node events = source("in", "", "a 1 1 2", "a 2 2 0", "a 6 6 3", "a 11 11 1");
        assertThat(Printed.by(through(events, "aggregate", SUM + ", 'ttl': '5ms'")))
                .containsExactly("out@1 +I[a, 2]", "out@6 -U[a, 2]", "out@6 +U[a, 5]", "out@11 +I[a, 1]");
    }

    @Test
    void functionsOfOrderRankAndFilter() {
        Node events = source("in", "'watermark': {'strategy': 'none'}", "a 9 1 4", "a 1 2 1", "a 5 3 4", "a 2 4 2");
        String window = "'window': {'kind': 'session', 'gap': '4ms'}, 'wholeAverages': true, 'aggregates': {"
                + "'f': 'FIRST_VALUE(v)', 'l': 'LAST_VALUE(v)', 'a': 'ARRAY_AGG(DISTINCT v)', 't': 'LISTAGG(k)',"
                + " 'p': 'PERCENTILE(v, 0.5)', 'c': 'COUNT(*) FILTER (WHERE v > 1)', 'm': 'AVG(v)',"
                + " 'd': 'APPROX_COUNT_DISTINCT(v)', 's': 'SUM(DISTINCT v)'}";
        assertThat(Printed.by(through(events, "window", window)))
                .containsExactly("out@4 +I[a, 1, 13, 4, 2, [4, 1, 2], a,a,a,a, 3.0, 3, 2, 3, 7]");
    }

    @Test
    void theExtremesOfTextGoByCodePoints() {
        String extremes = "'aggregates': {'least': 'MIN(k)', 'most': 'MAX(k)'}";
        Pipeline pipeline = Pipelines.of(
                source("in", "", "😀 1 1", "！ 2 2", "（ 3 3"),
                node("best", "top-n", "'by': 'k', 'n': 2", "in"),
                node("ofAll", "aggregate", extremes, "in"),
                node("ofBest", "aggregate", extremes, "best"),
                sink("appended", "ofAll"),
                sink("retracted", "ofBest"));
        assertThat(tableOf(pipeline)).containsOnlyKeys("appended[！, 😀]", "retracted[（, 😀]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "LISTAGG(k, k) | must be a constant text",
                "LISTAGG(k, COALESCE(k, '-')) | must be a constant text",
                "PERCENTILE(v, COALESCE(v, 0.5)) | needs a constant"
            })
    void anOptionThatReadsAFieldIsRefused(String call, String refusal) {
        Node aggregate = node("op", "aggregate", "", "in").withProperty("aggregates", Map.of("x", call));
        assertThat(Pipelines.plan(Pipelines.of(source("in", "", "a 1 1"), aggregate, sink("out", "op")))
                        .problems())
                .singleElement()
                .satisfies(problem -> assertThat(problem.message().text()).contains(refusal));
    }

    @Test
    void miniBatchesSaveStateAccessesAndLocalGlobalSparesTheHotSubtask() {
        String[] events = IntStream.range(1, 101)
                .mapToObj(time -> "hot " + time + " " + time)
                .toArray(String[]::new);
        Function<String, NodeWork> work = options -> {
            Pipeline pipeline = through(source("in", "", events), "aggregate", SUM + options)
                    .withSetting("parallelism", 2L);
            try (Job job = new JobSetup(Pipelines.plan(pipeline).requireValid())
                    .measuringWork()
                    .start()) {
                job.steps(Integer.MAX_VALUE);
                return job.work("op");
            }
        };
        assertThat(work.apply("").stateReads()).isEqualTo(100);
        NodeWork batched = work.apply(", 'miniBatch': '10ms'");
        assertThat(List.of(batched.stateReads(), batched.stateWrites())).containsOnly(10L);
        assertThat(batched.rowsBySubtask()).containsExactlyInAnyOrder(100L, 0L);
        assertThat(work.apply(", 'miniBatch': '10ms', 'localGlobal': true").rowsBySubtask())
                .containsExactlyInAnyOrder(20L, 0L);
    }

    @Test
    void theOptimisationsLeaveTheFinalTableOfAChangelogTheSame() {
        for (int seed = 0; seed < 100; seed++) {
            String[] events = RandomPipelines.events(new Random(seed));
            Function<String, Map<String, Integer>> table = options -> tableOf(Pipelines.of(
                            source("in", "", events),
                            node("keyed", "key-by", "'key': ['k', 'v']", "in"),
                            node("counts", "aggregate", "'aggregates': {'n': 'COUNT(*)'}", "keyed"),
                            node("byCount", "key-by", "'key': 'n'", "counts"),
                            node(
                                    "op",
                                    "aggregate",
                                    "'aggregates': {'l': 'MIN(v)', 'p': 'PERCENTILE(v, 0.5)', 'a': 'ARRAY_AGG(v)', 'd': 'SUM(DISTINCT v)'}"
                                            + options,
                                    "byCount"),
                            node("best", "top-n", "'by': 'd', 'n': 2", "op"),
                            sink("out", "op"),
                            sink("top", "best"))
                    .withSetting("parallelism", 3L));
            assertThat(List.of(
                            table.apply(", 'miniBatch': '7ms'"),
                            table.apply(", 'miniBatch': true, 'localGlobal': true")))
                    .as("seed %d", seed)
                    .containsOnly(table.apply(""));
        }
    }

    private static Map<String, Integer> tableOf(Pipeline pipeline) {
        Map<String, Integer> table = new HashMap<>();
        Printed.by(pipeline)
                .forEach(line -> table.merge(
                        line.replaceFirst("@\\S+ ..", ""), line.matches("\\S+ -.*") ? -1 : 1, Integer::sum));
        table.values().removeIf(count -> count == 0);
        return table;
    }
}
