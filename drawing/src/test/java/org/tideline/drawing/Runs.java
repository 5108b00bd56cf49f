package org.tideline.drawing;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tideline.drawing.shape.Shape;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.plan.Plan;
import org.tideline.simulator.recording.Recorder;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.run.Simulator;

/** Small recorded pipelines for tests. JSON is written with single quotes. */
public final class Runs {
    private Runs() {}

    /** A source {@code in} and a key-by {@code keyed}, then these nodes. An event is “user time amount”. */
    public static Pipeline pipeline(String nodes, String... events) {
        String rows = Stream.of(events)
                .map(event -> "{'user': '%s', 'time': '%s', 'amount': %s}".formatted((Object[]) event.split(" ")))
                .collect(Collectors.joining(","));
        return PipelineReader.parse("""
                {'format': 1, 'nodes': [
                  {'id': 'in', 'type': 'inline-source', 'rows': [%s], 'eventTime': 'time'},
                  {'id': 'keyed', 'type': 'key-by', 'inputs': ['in'], 'key': 'user'}, %s]}
                """.formatted(rows, nodes).replace('\'', '"'));
    }

    public static Plan plan(Pipeline pipeline) {
        return new Simulator().plan(pipeline, Path.of("."));
    }

    public static Recording record(Pipeline pipeline) {
        return new Recorder(plan(pipeline).requireValid()).record();
    }

    public static List<String> texts(List<Shape> shapes) {
        return shapes.stream()
                .flatMap(shape -> shape instanceof Shape.Text text ? Stream.of(text.text()) : Stream.empty())
                .toList();
    }
}
