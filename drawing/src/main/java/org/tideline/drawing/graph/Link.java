package org.tideline.drawing.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;

/** A wire: from a port to the input of node {@code to} that has this index. */
public record Link(Port from, String to, int index) {
    /** Those whose two nodes both exist. */
    public static List<Link> allIn(Pipeline pipeline) {
        Set<String> ids = Set.copyOf(pipeline.nodeIds());
        List<Link> links = new ArrayList<>();
        for (Node node : pipeline.nodes()) {
            for (int index = 0; index < node.inputs().size(); index++) {
                if (ids.contains(node.inputs().get(index).node())) {
                    links.add(new Link(node.inputs().get(index), node.id(), index));
                }
            }
        }
        return links;
    }

    /** Its ends, by the names that their cards show. */
    public String title(Pipeline pipeline) {
        String start = pipeline.node(from.node()).map(Node::title).orElse(from.node());
        return new Port(start, from.name()) + " → "
                + pipeline.node(to).map(Node::title).orElse(to);
    }
}
