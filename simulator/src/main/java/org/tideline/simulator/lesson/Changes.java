package org.tideline.simulator.lesson;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.compare.Difference;

/** New values by {@code node.property} or {@code settings.name}. Null leaves a property out, or a whole node. */
public record Changes(Map<String, @Nullable Object> values) {
    private static final Texts TEXTS = Texts.of(Changes.class);
    private static final String SETTINGS = "settings";

    /** What turns one pipeline into another, but for added nodes and moved wires. */
    public static Changes between(Pipeline before, Pipeline after) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        before.nodeIds().stream().filter(id -> after.node(id).isEmpty()).forEach(id -> values.put(id, null));
        for (Difference difference : Difference.between(before, after)) {
            values.put(
                    Objects.requireNonNullElse(difference.node(), SETTINGS) + "." + difference.path(),
                    difference.after());
        }
        return new Changes(Collections.unmodifiableMap(values));
    }

    /** Whether both have the same nodes and wires. */
    public static boolean haveOneGraph(Pipeline before, Pipeline after) {
        return graphOf(before).equals(graphOf(after));
    }

    public Pipeline applyTo(Pipeline pipeline) {
        Pipeline changed = pipeline;
        for (Map.Entry<String, @Nullable Object> change : values.entrySet()) {
            Port target = Port.parse(change.getKey());
            boolean ofNode = pipeline.node(target.node()).isPresent();
            if (target.isMain() && ofNode && change.getValue() == null) {
                changed = without(target.node(), changed);
                continue;
            }
            if (target.isMain() || !(ofNode || target.node().equals(SETTINGS))) {
                throw TEXTS.error(
                        "change.unknown",
                        Hints.excerpt(change.getKey()),
                        Hints.nearest(target.node(), pipeline.nodeIds()));
            }
            changed = ofNode
                    ? changed.withNode(target.node(), node -> node.withProperty(target.name(), change.getValue()))
                    : changed.withSetting(target.name(), change.getValue());
        }
        return changed;
    }

    /** What it fed is fed by its own inputs. */
    private static Pipeline without(String id, Pipeline pipeline) {
        List<Port> bypass = pipeline.node(id).map(Node::inputs).orElse(List.of());
        return pipeline.withNodes(pipeline.nodes().stream()
                .filter(node -> !node.id().equals(id))
                .map(node -> node.withInputs(node.inputs().stream()
                        .flatMap(input -> !input.node().equals(id)
                                ? Stream.of(input)
                                : input.isMain() ? bypass.stream() : Stream.empty())
                        .toList()))
                .toList());
    }

    private static List<List<Object>> graphOf(Pipeline pipeline) {
        return pipeline.nodes().stream()
                .map(node -> List.<Object>of(node.id(), node.type(), node.inputs()))
                .toList();
    }
}
