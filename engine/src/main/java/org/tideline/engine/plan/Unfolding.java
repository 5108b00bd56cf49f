package org.tideline.engine.plan;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;

/** Writes out the steps of a composite node as nodes of the pipeline itself. */
public final class Unfolding {
    private Unfolding() {}

    /**
     * The plan's pipeline with this node, which must be valid, replaced by its steps. They have no positions. The last
     * takes over the node's id, so all that follows stays wired.
     */
    public static Pipeline of(Plan plan, String id) {
        List<Node> steps = plan.nodes().stream()
                .filter(node -> node.isStep() && node.owner().equals(id))
                .map(PlannedNode::node)
                .toList();
        Map<String, String> ids = new HashMap<>(
                Map.of(plan.node(id).orElseThrow().node().inputs().get(0).node(), id));
        Set<String> taken = new HashSet<>(plan.pipeline().nodeIds());
        for (Node step : steps) {
            taken.add(ids.computeIfAbsent(step.id(), hidden -> Pipeline.freeId(id + "-" + step.type(), taken)));
        }
        return plan.pipeline()
                .withNodes(plan.pipeline().nodes().stream()
                        .flatMap(node -> node.id().equals(id)
                                ? steps.stream().map(step -> renamed(step, ids, node))
                                : Stream.of(node))
                        .toList());
    }

    private static Node renamed(Node step, Map<String, String> ids, Node composite) {
        Node renamed = step.withId(requireNonNull(ids.get(step.id())))
                .withInputs(step.inputs().stream()
                        .map(port -> new Port(ids.getOrDefault(port.node(), port.node()), port.name()))
                        .toList());
        return renamed.id().equals(composite.id())
                ? renamed.withLabel(composite.label()).withNote(composite.note())
                : renamed;
    }
}
