package org.tideline.ui.graph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tideline.drawing.graph.Placement;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.Position;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Unfolding;
import org.tideline.engine.sql.TableNames;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Adds, moves, renames and removes nodes. */
public final class NodeEdits {
    private static final Texts TEXTS = Texts.of(NodeEdits.class);

    private NodeEdits() {}

    public static Pipeline add(Pipeline pipeline, List<Node> added) {
        return pipeline.withNodes(
                Stream.concat(pipeline.nodes().stream(), added.stream()).toList());
    }

    public static Pipeline move(Pipeline pipeline, Map<String, Position> places) {
        return each(pipeline, node -> places.containsKey(node.id()) ? node.withPosition(places.get(node.id())) : node);
    }

    public static Pipeline shift(Pipeline pipeline, Set<String> ids, double right, double down) {
        Map<String, Position> places = new HashMap<>(Placement.of(pipeline));
        places.replaceAll((id, at) -> ids.contains(id) ? new Position(at.x() + right, at.y() + down) : at);
        return move(pipeline, places);
    }

    /** What a removed node fed from its main output is fed by that node's input in its place, if it had just one. */
    public static Pipeline remove(Pipeline pipeline, Set<String> ids) {
        Pipeline rest = pipeline;
        for (String id : ids) {
            List<Port> inputs = rest.node(id).map(Node::inputs).orElse(List.of());
            List<Port> bypass = inputs.size() == 1 && !inputs.get(0).node().equals(id) ? inputs : List.of();
            rest = rest.withNodes(rest.nodes().stream()
                    .filter(node -> !node.id().equals(id))
                    .map(node -> bypassing(node, id, bypass))
                    .toList());
        }
        return rest;
    }

    /** Why a node cannot take this id, if it cannot. */
    public static Optional<Message> refusalOfId(Pipeline pipeline, String id) {
        if (id.isBlank() || id.contains(".")) {
            return Optional.of(TEXTS.message("id.illFormed"));
        }
        return pipeline.node(id).map(other -> TEXTS.message("id.taken", id));
    }

    /** The wires follow, and so do the table names in queries. */
    public static Pipeline rename(Pipeline pipeline, String id, String changed) {
        return each(pipeline, node -> renamed(node, Map.of(id, changed)));
    }

    /** Puts a sql node's plan in its place, and moves what lies to its right out of the way. */
    public static Pipeline unfold(Plan plan, String id) {
        Map<String, Position> before = Placement.of(plan.pipeline());
        Position at = requireNonNull(before.get(id));
        Pipeline unfolded = Unfolding.of(plan, id);
        Pipeline steps = Pipeline.EMPTY.withNodes(unfolded.nodes().stream()
                .filter(node -> node.id().equals(id) || !before.containsKey(node.id()))
                .toList());
        Map<String, Position> places = new HashMap<>(Placement.of(steps));
        double width = requireNonNull(places.get(id)).x();
        places.replaceAll((step, place) -> new Position(at.x() + place.x(), at.y() + place.y()));
        before.forEach((other, place) -> places.putIfAbsent(
                other,
                place.x() + Placement.CARD_WIDTH > at.x()
                        ? new Position(
                                place.x() + width + (place.x() < at.x() + Placement.CARD_WIDTH ? Placement.COLUMN : 0),
                                place.y())
                        : place));
        return move(unfolded, places);
    }

    static Node renamed(Node node, Map<String, String> ids) {
        return TableNames.following(node, ids)
                .withId(ids.getOrDefault(node.id(), node.id()))
                .withInputs(node.inputs().stream()
                        .map(port -> new Port(ids.getOrDefault(port.node(), port.node()), port.name()))
                        .toList());
    }

    static Pipeline each(Pipeline pipeline, UnaryOperator<Node> change) {
        return pipeline.withNodes(pipeline.nodes().stream().map(change).toList());
    }

    static List<Parameter<?>> parametersOf(Node node, Catalogue catalogue) {
        return catalogue
                .find(node.type())
                .map(type -> type.description().parameters())
                .orElse(List.of());
    }

    private static Node bypassing(Node node, String removed, List<Port> bypass) {
        List<Port> inputs = new ArrayList<>();
        for (Port port : node.inputs()) {
            if (!port.node().equals(removed)) {
                inputs.add(port);
            } else if (port.isMain() && Collections.disjoint(node.inputs(), bypass)) {
                inputs.addAll(bypass);
            }
        }
        return node.withInputs(inputs);
    }

    /** Gives every node the place where it is shown, so that the next edit makes none of them jump. */
    public static Pipeline pinned(Pipeline pipeline) {
        return move(pipeline, Placement.of(pipeline));
    }
}
