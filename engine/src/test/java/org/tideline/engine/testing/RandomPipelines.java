package org.tideline.engine.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;

/** Seeded pipelines over a few dozen events, with times so small that every boundary is hit often. */
public final class RandomPipelines {
    private static final String AGGREGATES = "'aggregates': {'n': 'COUNT(*)', 'total': 'SUM(v)', 'low': 'MIN(v)',"
            + " 'high': 'MAX(v)', 'kinds': 'COUNT(DISTINCT v)', 'opening': 'FIRST_VALUE(v)',"
            + " 'closing': 'LAST_VALUE(v) FILTER (WHERE v > 1)', 'all': 'ARRAY_AGG(v)', 'middle': 'PERCENTILE(v, 0.5)'}";

    private static final String ALARM = "'state': {'total': 'BIGINT', 'due': 'TIMESTAMP'}, 'onRow': ["
            + "{'do': 'set', 'name': 'total', 'to': 'COALESCE(total, 0) + v'},"
            + " {'do': 'deleteTimer', %1$s, 'at': 'due', 'when': 'v > 3'},"
            + " {'do': 'set', 'name': 'due', 'to': 'clock_time'}, {'do': 'setTimer', %1$s, 'at': 'due'}],"
            + " 'onTimer': [{'do': 'emit'}, {'do': 'clear', 'name': 'total', 'when': 'total > 5'}]";

    private final Random random;
    private final List<Node> nodes = new ArrayList<>();

    private RandomPipelines(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    public static Pipeline of(long seed) {
        return new RandomPipelines(seed).build();
    }

    /** One of the nodes with timers, joins or patterns, called {@code op}, with a sink on each of its ports. */
    public static Pipeline stateful(long seed) {
        List<String> types = List.of(
                "aggregate",
                "top-n",
                "deduplicate",
                "timeout",
                "process",
                "pattern",
                "interval-join",
                "window-join",
                "connect");
        return stateful(types.get((int) (seed % types.size())), seed);
    }

    public static Pipeline stateful(String type, long seed) {
        return new RandomPipelines(seed).buildStateful(type);
    }

    /** Events as {@link Pipelines#source} takes them, in the order of arrival. */
    public static String[] events(Random random) {
        String[] events = new String[5 + random.nextInt(40)];
        long arrival = random.nextInt(40) - 20L;
        for (int index = 0; index < events.length; index++) {
            arrival += random.nextInt(10) == 0 ? random.nextInt(30) : random.nextInt(3);
            long lag = random.nextInt(4) == 0 ? random.nextInt(25) : random.nextInt(3);
            events[index] = "%c %d %d %d".formatted('a' + random.nextInt(4), arrival - lag, arrival, random.nextInt(6));
        }
        return events;
    }

    private Pipeline build() {
        String stream = source("first");
        if (chance(3)) {
            stream = add("both", "union", "", stream, source("second"));
        }
        if (chance(5)) {
            stream = add("retimed", "assign-watermarks", watermark(), stream);
        }
        if (!chance(5)) {
            stream = add("keyed", "key-by", chance(4) ? "'key': ['k', 'v']" : "'key': 'k'", stream);
        }
        boolean counting = chance(6);
        add("win", "window", (counting ? countWindow() : timeWindow()) + ", " + AGGREGATES, stream);
        nodes.add(Pipelines.sink("out", "win"));
        nodes.add(Pipelines.sink("late", "win.late"));
        if (!counting && chance(3)) {
            String aggregates = "'aggregates': {'rows': 'SUM(n)', 'most': 'MAX(total)', 'sums': 'ARRAY_AGG(total)'}";
            add("again", "window", "'window': " + aligned() + ", " + aggregates, "win");
            nodes.add(Pipelines.sink("totals", "again"));
        }
        return Pipeline.EMPTY.withNodes(nodes);
    }

    private Pipeline buildStateful(String type) {
        OperatorType operator = Pipelines.CATALOGUE.find(type).orElseThrow();
        String stream = add("keyed", "key-by", "'key': 'k'", source("first"));
        if (operator.description().inputs().least() == 2) {
            add("op", type, properties(type), stream, add("others", "key-by", "'key': 'k'", source("second")));
        } else {
            add(
                    "op",
                    type,
                    properties(type),
                    type.equals("top-n") || (type.equals("aggregate") && chance(2)) ? results(stream) : stream);
        }
        operator.description()
                .ports()
                .forEach(port -> nodes.add(Pipelines.sink("out" + port, new Port("op", port).toString())));
        return Pipeline.EMPTY.withNodes(nodes);
    }

    /** Results with a field v, which may be retracted. */
    private String results(String stream) {
        String sums = "'aggregates': {'v': 'SUM(v)'}";
        return chance(2)
                ? add("sums", "aggregate", sums, stream)
                : add("sums", "window", timeWindow() + ", " + sums, stream);
    }

    private String properties(String type) {
        String ttl = "'ttl': " + (chance(2) ? span(1, 12) : "null");
        return switch (type) {
            case "aggregate" ->
                AGGREGATES.replace("}", ", 'about': 'APPROX_COUNT_DISTINCT(v)', 'once': 'SUM(DISTINCT v)'}, ") + ttl
                        + (chance(2) ? ", 'miniBatchRows': 6, 'miniBatch': " + span(1, 9) : "") + ", 'localGlobal': "
                        + chance(3);
            case "top-n" -> "'by': 'v', 'n': 2, 'descending': " + chance(2) + ", 'allowedLateness': " + span(0, 4);
            case "deduplicate" -> ttl + ", 'keep': " + oneOf("first", "last", "earliest", "latest");
            case "timeout" -> "'after': " + span(1, 9);
            case "process" -> ttl + ", " + ALARM.formatted(chance(2) ? "'time': 'processing'" : "'time': 'event'");
            case "pattern" ->
                "'within': " + span(3, 30) + ", 'skip': " + oneOf("none", "toNext", "pastLast")
                        + ", 'steps': [{'name': 'a', 'where': 'v < 3', 'times': " + oneOf("1", "2", "1+") + "},"
                        + " {'name': 'b', 'where': 'v = 3', 'link': "
                        + oneOf("followedBy", "followedByAny", "notNext", "notFollowedBy") + "},"
                        + " {'name': 'c', 'where': 'v > 3', 'link': " + oneOf("next", "followedBy") + "}]";
            case "interval-join" ->
                "'lower': " + span(-8, 2) + ", 'upper': " + span(2, 8) + ", 'lateRows': " + oneOf("divert", "join");
            case "window-join" ->
                "'window': " + (chance(3) ? "{'kind': 'session', 'gap': " + span(1, 8) + "}" : aligned());
            default -> "";
        };
    }

    private String oneOf(String... words) {
        return "'" + words[random.nextInt(words.length)] + "'";
    }

    private String source(String id) {
        String properties = "'eventTime': 'ts', 'arrivalTime': 'at', " + watermark();
        nodes.add(Pipelines.source(id, properties + (chance(3) ? ", 'partitionBy': 'k'" : ""), events(random)));
        return id;
    }

    private String watermark() {
        return "'watermark': {'strategy': 'bounded', 'delay': " + span(0, 6)
                + (chance(4) ? ", 'every': " + span(1, 8) : "")
                + (chance(3) ? ", 'idleAfter': " + span(1, 15) : "") + "}";
    }

    private String countWindow() {
        return "'window': {'kind': 'count', 'size': %d, 'slide': %d}"
                .formatted(1 + random.nextInt(6), 1 + random.nextInt(6));
    }

    private String timeWindow() {
        return "'window': " + (chance(3) ? "{'kind': 'session', 'gap': " + span(1, 8) + "}" : aligned())
                + (chance(6) ? ", 'time': 'processing'" : "")
                + (chance(2) ? ", 'allowedLateness': " + span(1, 12) : "")
                + (chance(3) ? ", 'emitEvery': " + span(1, 7) : "")
                + (chance(3) ? ", 'retract': " + chance(2) : "");
    }

    private String aligned() {
        if (chance(5)) {
            return "{'kind': 'cumulate', 'size': '12ms', 'step': " + span(2, 4) + ", 'offset': " + span(-7, 7) + "}";
        }
        return chance(2)
                ? "{'kind': 'tumbling', 'size': " + span(3, 12) + ", 'offset': " + span(-2, 2) + "}"
                : "{'kind': 'sliding', 'size': " + span(1, 16) + ", 'slide': " + span(1, 7) + "}";
    }

    private String add(String id, String type, String properties, String... inputs) {
        nodes.add(Pipelines.node(id, type, properties, inputs));
        return id;
    }

    private String span(int leastMillis, int mostMillis) {
        return "'" + random.nextInt(leastMillis, mostMillis + 1) + "ms'";
    }

    private boolean chance(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }
}
