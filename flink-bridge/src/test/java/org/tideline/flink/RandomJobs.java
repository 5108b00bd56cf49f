package org.tideline.flink;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.testing.Pipelines;
import org.tideline.engine.testing.RandomPipelines;
import org.tideline.simulator.run.Simulator;

/** The engine's random pipelines, some with a window after them, and random queries; on either of Flink's backends. */
final class RandomJobs {
    private static final String TUMBLE = "TABLE(TUMBLE(TABLE %s, DESCRIPTOR(ts), INTERVAL '0.00%d' SECOND))";
    private static final String BY_WINDOW =
            "SELECT k, window_start, window_end, COUNT(*) AS n, SUM(v) AS total, MAX(v) AS high"
                    + " FROM TABLE(%s) GROUP BY k, window_start, window_end";
    /** Flink's patterns and SQL joins take times from epoch 0 on for granted. */
    private static final long START = 1000;

    private final long seed;
    private final Random random;

    private RandomJobs(long seed) {
        this.seed = seed;
        random = new Random(new SplittableRandom(~seed).nextLong());
    }

    static Pipeline of(long seed) {
        return new RandomJobs(seed).build();
    }

    private Pipeline build() {
        Pipeline pipeline = switch ((int) (seed % 4)) {
            case 0 -> RandomPipelines.of(seed / 4);
            case 1 -> later(query());
            case 2 -> later(asInSql(RandomPipelines.stateful(seed / 4)));
            default -> later(windowAfter(RandomPipelines.stateful(seed / 4 + 900_000)));
        };
        return pipeline.withSetting("parallelism", 1L + random.nextInt(2))
                .withSetting("backend", random.nextInt(5) == 0 ? "rocksdb" : "fs");
    }

    private Pipeline asInSql(Pipeline pipeline) {
        return pipeline.withNode(
                "op",
                node -> node.type().endsWith("join") ? node.withProperty("matchNullKeys", random.nextBoolean()) : node);
    }

    /** Its firings and late rows show the times and the watermarks that the node before it gives. */
    private Pipeline windowAfter(Pipeline pipeline) {
        List<Node> nodes = new ArrayList<>(pipeline.nodes());
        nodes.add(Pipelines.node(
                "after",
                "window",
                "'window': {'kind': 'tumbling', 'size': '4ms'}, 'aggregates': {'rows': 'COUNT(*)'}",
                "op"));
        nodes.add(Pipelines.sink("counted", "after"));
        nodes.add(Pipelines.sink("missed", "after.late"));
        Pipeline longer = pipeline.withNodes(nodes);
        return new Simulator().plan(longer, Path.of("")).problems().isEmpty() ? longer : pipeline;
    }

    private Pipeline query() {
        int size = 2 + random.nextInt(3);
        List<String> queries = List.of(
                BY_WINDOW.formatted("TUMBLE(TABLE a, DESCRIPTOR(ts), %s)".formatted(millis(size * 2))),
                BY_WINDOW.formatted("HOP(TABLE a, DESCRIPTOR(ts), %s, %s)".formatted(millis(size), millis(size * 3))),
                BY_WINDOW.formatted(
                        "CUMULATE(TABLE a, DESCRIPTOR(ts), %s, %s)".formatted(millis(size), millis(size * 3))),
                BY_WINDOW.formatted("SESSION(TABLE a PARTITION BY k, DESCRIPTOR(ts), %s)".formatted(millis(size))),
                "SELECT n, COUNT(*) AS ks, MIN(total) AS low FROM (SELECT k, COUNT(*) AS n, SUM(v) AS total FROM a GROUP BY k) GROUP BY n",
                "SELECT k, v, ts FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY k, v ORDER BY ts %s) AS rn FROM a) WHERE rn = 1"
                        .formatted(random.nextBoolean() ? "ASC" : "DESC"),
                "SELECT k, v, ts, rn FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v DESC) AS rn FROM a) WHERE rn <= 2",
                "SELECT k, v, window_end, rn FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY window_start, window_end ORDER BY v DESC, k)"
                        + " AS rn FROM %s) WHERE rn <= 2".formatted(TUMBLE.formatted("a", size * 2)),
                "SELECT a.k, a.v, b.v AS w, a.ts FROM a JOIN b ON a.k = b.k AND b.ts BETWEEN a.ts - %s AND a.ts + %s"
                        .formatted(millis(random.nextInt(6)), millis(size)),
                "SELECT l.k, l.v, r.v AS w, l.window_end FROM (SELECT * FROM %s) l JOIN (SELECT * FROM %s) r ON l.k = r.k"
                                .formatted(TUMBLE.formatted("a", size * 2), TUMBLE.formatted("b", size * 2))
                        + " AND l.window_start = r.window_start AND l.window_end = r.window_end");
        return Pipelines.of(
                source("a"),
                source("b"),
                Pipelines.node("query", "sql", "", "a", "b")
                        .withProperty("query", queries.get((int) (seed / 4 % queries.size()))),
                Pipelines.sink("out", "query"));
    }

    private Node source(String id) {
        return Pipelines.source(
                id,
                "'eventTime': 'ts', 'arrivalTime': 'at', 'watermark': {'strategy': 'bounded', 'delay': '%dms', 'idleAfter': '%dms'}"
                        .formatted(random.nextInt(7), random.nextInt(3, 40)),
                RandomPipelines.events(random));
    }

    private static String millis(int length) {
        return String.format(Locale.ROOT, "INTERVAL '0.%03d' SECOND", length);
    }

    private static Pipeline later(Pipeline pipeline) {
        return pipeline.withNodes(pipeline.nodes().stream()
                .map(node -> node.properties().get("rows") instanceof List<?> rows
                        ? node.withProperty(
                                "rows",
                                rows.stream()
                                        .map(PropertyTree::of)
                                        .map(RandomJobs::later)
                                        .toList())
                        : node)
                .toList());
    }

    private static Map<String, Object> later(PropertyTree event) {
        return event.with("ts", (Long) event.get("ts") + START)
                .with("at", (Long) event.get("at") + START)
                .members();
    }
}
