package org.tideline.simulator.explain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.watermark.WatermarkStrategy;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recording;

/** The wires between the nodes that ran. */
record Graph(Recording recording) {
    List<NodeLog> inputsOf(NodeLog node) {
        return node.planned().node().inputs().stream()
                .map(port -> recording.node(port.node()).orElseThrow())
                .toList();
    }

    List<NodeLog> readersOf(NodeLog node, String port) {
        return recording.nodes().stream()
                .filter(other -> other.planned().node().inputs().contains(new Port(node.id(), port)))
                .toList();
    }

    /** The node, and all that its rows can reach. */
    Set<NodeLog> downstreamOf(NodeLog node) {
        Set<NodeLog> reached = new HashSet<>(Set.of(node));
        for (NodeLog other : recording.nodes()) {
            if (inputsOf(other).stream().anyMatch(reached::contains)) {
                reached.add(other);
            }
        }
        return reached;
    }

    /** The nearest nodes downstream of the main output that keep state. */
    List<NodeLog> statefulBelow(NodeLog node) {
        Set<NodeLog> passed = new HashSet<>(Set.of(node));
        List<NodeLog> found = new ArrayList<>();
        for (NodeLog other : recording.nodes()) {
            if (passed.stream()
                    .anyMatch(above -> other.planned().node().inputs().contains(new Port(above.id(), Port.MAIN)))) {
                (other.state().isPresent() ? found : passed).add(other);
            }
        }
        return found;
    }

    static boolean makesWatermarks(NodeLog node) {
        return WatermarkStrategy.isMadeBy(node.planned().description());
    }

    /** Those that make the watermarks which this node follows. */
    List<NodeLog> watermarkMakersOf(NodeLog node) {
        Set<NodeLog> above = new LinkedHashSet<>(Set.of(node));
        List<NodeLog> upstreamFirst = recording.nodes();
        for (int index = upstreamFirst.size() - 1; index >= 0; index--) {
            NodeLog other = upstreamFirst.get(index);
            if (above.contains(other) && !makesWatermarks(other)) {
                above.addAll(inputsOf(other));
            }
        }
        return above.stream().filter(Graph::makesWatermarks).toList();
    }
}
