package org.tideline.ui.graph;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tideline.drawing.graph.Placement;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.Position;
import org.tideline.engine.pipeline.PropertyTree;

/** Some nodes with the wires between them, as they are copied and pasted. */
public record Fragment(Pipeline content) {
    public static Fragment of(Pipeline pipeline, Set<String> ids) {
        return new Fragment(Pipeline.EMPTY.withNodes(NodeEdits.pinned(pipeline).nodes().stream()
                .filter(node -> ids.contains(node.id()))
                .map(node -> node.withInputs(node.inputs().stream()
                        .filter(port -> ids.contains(port.node()))
                        .toList()))
                .toList()));
    }

    /** Takes a whole pipeline file, a list of nodes or one node. */
    public static Fragment parse(String text) {
        Object json = PipelineReader.parseValue(text);
        Object nodes = PropertyTree.of(json).get("type") == null ? json : Collections.singletonList(json);
        Pipeline read = PipelineReader.pipelineOf(nodes instanceof List ? Map.of("nodes", nodes) : json);
        return of(read, Set.copyOf(read.nodeIds()));
    }

    /** The top left corner of its nodes. */
    public Position corner() {
        Collection<Position> places = Placement.of(content).values();
        return new Position(
                places.stream().mapToDouble(Position::x).min().orElse(0),
                places.stream().mapToDouble(Position::y).min().orElse(0));
    }

    /** Its nodes with their corner at this place, and with ids that the pipeline does not have yet. */
    public List<Node> nodesFor(Pipeline pipeline, Position at) {
        Set<String> taken = new HashSet<>(pipeline.nodeIds());
        Map<String, String> ids = new HashMap<>();
        for (String id : content.nodeIds()) {
            String fresh = Pipeline.freeId(id, taken);
            taken.add(fresh);
            ids.put(id, fresh);
        }
        Position corner = corner();
        return NodeEdits.shift(content, ids.keySet(), at.x() - corner.x(), at.y() - corner.y()).nodes().stream()
                .map(node -> NodeEdits.renamed(node, ids))
                .toList();
    }
}
