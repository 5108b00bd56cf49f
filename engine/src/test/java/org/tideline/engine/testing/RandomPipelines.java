package org.tideline.engine.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;

/** Seeded pipelines over a few dozen events, with times so small that every boundary is hit often. */
public final class RandomPipelines {
    private static final String AGGREGATES = "'aggregates': {'n': 'COUNT(*)', 'total': 'SUM(v)', 'low': 'MIN(v)',"
            + " 'high': 'MAX(v)', 'kinds': 'COUNT(DISTINCT v)'}";

    private final Random random;
    private final List<Node> nodes = new ArrayList<>();

    private RandomPipelines(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    public static Pipeline of(long seed) {
        return new RandomPipelines(seed).build();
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
            String aggregates = "'aggregates': {'rows': 'SUM(n)', 'most': 'MAX(total)'}";
            add("again", "window", "'window': " + aligned() + ", " + aggregates, "win");
            nodes.add(Pipelines.sink("totals", "again"));
        }
        return Pipeline.EMPTY.withNodes(nodes);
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
