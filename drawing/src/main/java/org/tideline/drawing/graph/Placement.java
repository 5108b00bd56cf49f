package org.tideline.drawing.graph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.Position;

/** The size of cards, and places for nodes that have none. It is quick, and never moves a node that has a place. */
public final class Placement {
    public static final double CARD_WIDTH = 200;
    public static final double GRID = 10;
    public static final double COLUMN = 260;

    private static final double ROW = 150;
    private static final double NOTE = 70;
    private static final double FIRST_PORT = 26;
    private static final double PORT_GAP = 40;

    private Placement() {}

    /** How far below a card's top its output with this index is. Its input is level with the first. */
    public static double portLevel(int index) {
        return FIRST_PORT + index * PORT_GAP;
    }

    public static Position snapped(double x, double y) {
        return new Position(GRID * (double) Math.round(x / GRID), GRID * (double) Math.round(y / GRID));
    }

    /** Where each node is: at its own position, or else to the right of its inputs. */
    public static Map<String, Position> of(Pipeline pipeline) {
        Map<String, Position> places = new LinkedHashMap<>();
        List<Position> taken = new ArrayList<>();
        Map<String, Node> waiting = new LinkedHashMap<>();
        for (Node node : pipeline.nodes()) {
            if (node.position() != null) {
                places.putIfAbsent(node.id(), node.position());
                taken.addAll(covered(node, node.position()));
            } else {
                waiting.putIfAbsent(node.id(), node);
            }
        }
        while (!waiting.isEmpty()) {
            Node next = waiting.values().stream()
                    .filter(node -> node.inputs().stream().noneMatch(port -> waiting.containsKey(port.node())))
                    .findFirst()
                    .orElse(waiting.values().iterator().next());
            Position place = freeFrom(beside(next.inputs(), places), taken);
            places.put(next.id(), place);
            taken.addAll(covered(next, place));
            waiting.remove(next.id());
        }
        return places;
    }

    /** The place to the right of these inputs, whether it is free or not. */
    public static Position beside(List<Port> inputs, Map<String, Position> places) {
        return inputs.stream()
                .map(port -> places.get(port.node()))
                .filter(Objects::nonNull)
                .max(Comparator.comparingDouble(Position::x))
                .map(last -> new Position(last.x() + COLUMN, last.y()))
                .orElse(new Position(0, 0));
    }

    /** The first place at or below the wanted one where a card would cover no other card or note. */
    public static Position freeIn(Pipeline pipeline, Position wanted) {
        Map<String, Position> places = of(pipeline);
        return freeFrom(
                wanted,
                pipeline.nodes().stream()
                        .flatMap(node -> covered(node, requireNonNull(places.get(node.id()))).stream())
                        .toList());
    }

    /** A note takes about half the room of a card. */
    private static List<Position> covered(Node node, Position at) {
        return node.note() == null ? List.of(at) : List.of(at, new Position(at.x(), at.y() + NOTE));
    }

    private static Position freeFrom(Position wanted, Collection<Position> taken) {
        double y = wanted.y();
        for (Position other :
                taken.stream().sorted(Comparator.comparingDouble(Position::y)).toList()) {
            if (Math.abs(other.x() - wanted.x()) < CARD_WIDTH && Math.abs(other.y() - y) < ROW) {
                y = other.y() + ROW;
            }
        }
        return new Position(wanted.x(), y);
    }
}
