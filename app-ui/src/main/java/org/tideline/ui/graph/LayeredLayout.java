package org.tideline.ui.graph;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.OrderingStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import org.tideline.drawing.graph.CardFace;
import org.tideline.drawing.graph.Link;
import org.tideline.drawing.graph.Placement;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.Position;

/** Arranges a whole graph from left to right with few crossings, by the Eclipse Layout Kernel. */
public final class LayeredLayout {
    private static final double GAP = 30;

    private LayeredLayout() {}

    /** The first call loads ELK, which takes too long for the UI thread. */
    public static Map<String, Position> of(Pipeline pipeline, LinkEdits edits, ToDoubleFunction<String> height) {
        LayoutMetaDataService.getInstance();
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, GAP);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, Placement.COLUMN - Placement.CARD_WIDTH);
        graph.setProperty(LayeredOptions.SEPARATE_CONNECTED_COMPONENTS, false);
        graph.setProperty(LayeredOptions.CONSIDER_MODEL_ORDER_STRATEGY, OrderingStrategy.NODES_AND_EDGES);
        Map<String, List<ElkPort>> inputs = new HashMap<>();
        Map<Port, ElkPort> outputs = new HashMap<>();
        for (Node node : pipeline.nodes()) {
            ElkNode box = ElkGraphUtil.createNode(graph);
            box.setIdentifier(node.id());
            box.setDimensions(Placement.CARD_WIDTH, height.applyAsDouble(node.id()));
            box.setProperty(LayeredOptions.PORT_CONSTRAINTS, PortConstraints.FIXED_POS);
            inputs.put(
                    node.id(),
                    IntStream.range(
                                    0,
                                    Math.max(
                                            1,
                                            CardFace.of(node, edits.catalogue()).inputs()))
                            .mapToObj(socket -> port(box, PortSide.WEST, socket))
                            .toList());
            List<Port> ports = edits.outputs(node);
            ports.forEach(port -> outputs.put(port, port(box, PortSide.EAST, ports.indexOf(port))));
        }
        Link.allIn(pipeline).stream()
                .filter(link -> outputs.containsKey(link.from()))
                .forEach(link -> ElkGraphUtil.createSimpleEdge(
                                outputs.get(link.from()), endOf(link, requireNonNull(inputs.get(link.to()))))
                        .setProperty(
                                LayeredOptions.PRIORITY_STRAIGHTNESS,
                                link.from().isMain() ? 1 : 0));
        new LayeredLayoutProvider().layout(graph, new BasicProgressMonitor());
        Map<String, Position> places = new HashMap<>();
        graph.getChildren().forEach(box -> places.put(box.getIdentifier(), Placement.snapped(box.getX(), box.getY())));
        return places;
    }

    private static ElkPort endOf(Link link, List<ElkPort> sockets) {
        return sockets.get(Math.min(link.index(), sockets.size() - 1));
    }

    private static ElkPort port(ElkNode box, PortSide side, int index) {
        ElkPort port = ElkGraphUtil.createPort(box);
        port.setProperty(LayeredOptions.PORT_SIDE, side);
        port.setLocation(side == PortSide.EAST ? box.getWidth() : 0, Placement.portLevel(index));
        return port;
    }
}
