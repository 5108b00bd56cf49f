package org.tideline.simulator.recording;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.plan.Plan;
import org.tideline.simulator.run.Simulator;

/** Small recorded pipelines for tests. JSON is written with single quotes. */
public final class Recordings {
    public static final String TUMBLING = "'window': {'kind': 'tumbling', 'size': '10s'}";

    private Recordings() {}

    /** Source {@code in}, key-by {@code keyed}, window {@code win}, sink {@code out}. An event is “user time arrival amount”. */
    public static Pipeline windowed(String source, String window, String... events) {
        String rows = Stream.of(events)
                .map(event -> "{'user': '%s', 'time': '%s', 'arrival': '%s', 'amount': %s}"
                        .formatted((Object[]) event.split(" ")))
                .collect(Collectors.joining(","));
        return parse("""
                {'id': 'in', 'type': 'inline-source', 'rows': [%s], 'eventTime': 'time', 'arrivalTime': 'arrival' %s},
                {'id': 'keyed', 'type': 'key-by', 'inputs': ['in'], 'key': 'user'},
                {'id': 'win', 'type': 'window', 'inputs': ['keyed'], 'aggregates': {'total': 'SUM(amount)'}, %s},
                {'id': 'out', 'type': 'sink', 'inputs': ['win']}
                """.formatted(rows, source.isEmpty() ? "" : "," + source, window));
    }

    public static Pipeline parse(String nodes) {
        return PipelineReader.parse(("{'format': 1, 'nodes': [" + nodes + "]}").replace('\'', '"'));
    }

    public static Plan plan(Pipeline pipeline) {
        return new Simulator().plan(pipeline, Path.of("."));
    }

    public static Recording record(Pipeline pipeline) {
        return new Recorder(plan(pipeline).requireValid()).record();
    }

    public static NodeLog node(Recording recording, String id) {
        return recording.node(id).orElseThrow();
    }
}
