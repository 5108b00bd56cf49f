package org.tideline.simulator.explain;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.plan.Plan;
import org.tideline.simulator.recording.Recorder;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.run.Simulator;

/** Recordings of small pipelines. JSON is written with ' in place of ". */
final class Runs {
    static final String TUMBLING = "'window': {'kind': 'tumbling', 'size': '10s'}";

    private Runs() {}

    /** A source of events spelled {@code "key eventTime arrival"}, separated by commas. */
    static String source(String id, String properties, String events) {
        String rows = Arrays.stream(events.split(", ", -1))
                .map(event -> "{'k': '%s', 'ts': '%s', 'at': '%s'}".formatted((Object[]) event.split(" ", -1)))
                .collect(Collectors.joining(", "));
        return "{'id': '%s', 'type': 'inline-source', 'eventTime': 'ts', 'arrivalTime': 'at', 'rows': [%s]%s}"
                .formatted(id, rows, properties.isEmpty() ? "" : ", " + properties);
    }

    /** The nodes, and after the one called {@code in} a key-by, the window {@code win} and sinks for both its outputs. */
    static Pipeline windowed(String window, String... nodes) {
        return PipelineReader.parse(
                """
                {'nodes': [%s,
                  {'id': 'keyed', 'type': 'key-by', 'inputs': ['in'], 'key': 'k'},
                  {'id': 'win', 'type': 'window', 'inputs': ['keyed'], 'aggregates': {'n': 'COUNT(*)'}, %s},
                  {'id': 'out', 'type': 'sink', 'inputs': ['win']},
                  {'id': 'late', 'type': 'sink', 'inputs': ['win.late']}]}
                """.formatted(String.join(", ", nodes), window).replace('\'', '"'));
    }

    static Plan plan(Pipeline pipeline) {
        return new Simulator().plan(pipeline, Path.of("")).requireValid();
    }

    static Recording record(Pipeline pipeline) {
        return new Recorder(plan(pipeline)).record();
    }

    /** Two sources with partitions, idleness and periodic watermarks by chance, into any kind of time window. */
    static Pipeline random(Random random) {
        String window = List.of(
                        "{'kind': 'tumbling', 'size': '%dms'}",
                        "{'kind': 'sliding', 'size': '%dms', 'slide': '4ms'}", "{'kind': 'session', 'gap': '%dms'}")
                .get(random.nextInt(3))
                .formatted(2 + random.nextInt(10));
        String properties = "'window': %s, 'allowedLateness': '%dms'%s"
                .formatted(
                        window,
                        random.nextInt(2) * random.nextInt(8),
                        random.nextInt(4) == 0 ? ", 'emitEvery': '3ms'" : "");
        return random.nextBoolean()
                ? windowed(properties, randomSource("in", random))
                : windowed(
                        properties,
                        randomSource("a", random),
                        randomSource("b", random),
                        "{'id': 'in', 'type': 'union', 'inputs': ['a', 'b']}");
    }

    private static String randomSource(String id, Random random) {
        StringJoiner events = new StringJoiner(", ");
        for (int arrival = 40; arrival < 110; arrival += random.nextInt(7)) {
            int lag = random.nextInt(3) == 0 ? random.nextInt(40) : random.nextInt(3);
            events.add("%c %dms %dms".formatted('x' + random.nextInt(3), arrival - lag, arrival));
        }
        String properties = "'watermark': {'strategy': 'bounded', 'delay': '%dms'%s%s}%s"
                .formatted(
                        random.nextInt(4),
                        random.nextInt(3) == 0 ? ", 'every': '5ms'" : "",
                        random.nextInt(3) == 0 ? ", 'idleAfter': '5ms'" : "",
                        random.nextInt(3) == 0 ? ", 'partitionBy': 'k'" : "");
        return source(id, properties, events.toString());
    }
}
