package org.tideline.engine.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tideline.engine.catalogue.EngineTypes;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Planner;

/** Builds and plans pipelines for tests. */
public final class Pipelines {
    public static final Catalogue CATALOGUE = EngineTypes.between(List.of(new ListedSourceType()), List.of());

    private Pipelines() {}

    /** A node whose properties are the members of a JSON object, with ' in place of ". */
    public static Node node(String id, String type, String properties, String... inputs) {
        Object json = PipelineReader.parseValue("{" + properties.replace('\'', '"') + "}");
        return new Node(id, type, PropertyTree.of(json))
                .withInputs(Arrays.stream(inputs).map(Port::parse).toList());
    }

    /** A source of events spelled {@code "key eventTime arrival value"}, which have the fields k, ts, at and v. */
    public static Node source(String id, String properties, String... events) {
        List<Object> rows = new ArrayList<>();
        for (String event : events) {
            String[] parts = event.split(" ", -1);
            rows.add(PropertyTree.EMPTY
                    .with("k", parts[0])
                    .with("ts", Long.valueOf(parts[1]))
                    .with("at", Long.valueOf(parts[2]))
                    .with("v", parts.length > 3 ? Long.parseLong(parts[3]) : 1L)
                    .members());
        }
        return node(id, "inline-source", properties).withProperty("rows", rows);
    }

    public static Node sink(String id, String input) {
        return node(id, "sink", "", input);
    }

    public static Pipeline of(Node... nodes) {
        return Pipeline.EMPTY.withNodes(List.of(nodes));
    }

    /** The source, keyed by k, through a window to the sinks {@code out} and {@code late}. */
    public static Pipeline windowed(Node source, String window) {
        return of(
                source,
                node("keyed", "key-by", "'key': 'k'", source.id()),
                node("win", "window", window, "keyed"),
                sink("out", "win"),
                sink("late", "win.late"));
    }

    public static Plan plan(Pipeline pipeline) {
        return Planner.plan(pipeline, CATALOGUE, Path.of(""));
    }

    /** The source, keyed by k, through the node {@code op} to the sink {@code out} and one for each named port. */
    public static Pipeline through(Node source, String type, String properties, String... ports) {
        return withSinks(
                List.of(
                        source,
                        node("keyed", "key-by", "'key': 'k'", source.id()),
                        node("op", type, properties, "keyed")),
                ports);
    }

    /** As {@link #through}, for a node with two inputs. */
    public static Pipeline joined(Node left, Node right, String type, String properties, String... ports) {
        return withSinks(
                List.of(
                        left,
                        right,
                        node("lefts", "key-by", "'key': 'k'", left.id()),
                        node("rights", "key-by", "'key': 'k'", right.id()),
                        node("op", type, properties, "lefts", "rights")),
                ports);
    }

    private static Pipeline withSinks(List<Node> upstream, String... ports) {
        List<Node> nodes = new ArrayList<>(upstream);
        nodes.add(sink("out", "op"));
        Arrays.stream(ports).forEach(port -> nodes.add(sink(port, "op." + port)));
        return Pipeline.EMPTY.withNodes(nodes);
    }
}
