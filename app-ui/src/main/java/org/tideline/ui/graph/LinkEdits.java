package org.tideline.ui.graph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.tideline.drawing.graph.Link;
import org.tideline.drawing.graph.Placement;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.Position;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Makes, moves and removes wires, as far as the operators allow. */
public record LinkEdits(Catalogue catalogue) {
    private static final Texts TEXTS = Texts.of(LinkEdits.class);

    public Optional<Description> description(Node node) {
        return catalogue.find(node.type()).map(OperatorType::description);
    }

    public List<Port> outputs(Node node) {
        return description(node).map(Description::ports).orElse(List.of(Port.MAIN)).stream()
                .map(name -> new Port(node.id(), name))
                .toList();
    }

    public int mostInputs(Node node) {
        return description(node).map(known -> known.inputs().most()).orElse(Integer.MAX_VALUE);
    }

    /** Why this wire cannot be made, if it cannot. */
    public Optional<Message> refusal(Pipeline pipeline, Port from, String to) {
        Node start = pipeline.node(from.node()).orElseThrow();
        Node end = pipeline.node(to).orElseThrow();
        int most = mostInputs(end);
        if (from.node().equals(to)) {
            return Optional.of(TEXTS.message("wire.toItself"));
        } else if (!outputs(start).contains(from)) {
            return Optional.of(TEXTS.message("wire.noOutput", start.title()));
        } else if (most == 0) {
            return Optional.of(TEXTS.message("wire.intoSource", end.title()));
        } else if (end.inputs().contains(from)) {
            return Optional.of(TEXTS.message("wire.twice"));
        } else if (downstream(pipeline, to).contains(from.node())) {
            return Optional.of(TEXTS.message("wire.cycle", end.title(), start.title()));
        } else if (most > 1 && end.inputs().size() >= most) {
            return Optional.of(TEXTS.message("wire.full", end.title(), most));
        }
        return Optional.empty();
    }

    /** The wire that a new one would take the place of, at a node that has room for only one. */
    public Optional<Port> displaced(Node end) {
        return mostInputs(end) == 1 ? end.inputs().stream().findFirst() : Optional.empty();
    }

    /** Changes nothing if the wire is refused. */
    public Pipeline connect(Pipeline pipeline, Port from, String to) {
        return connect(pipeline, from, to, Integer.MAX_VALUE);
    }

    /** The wire becomes the input with this index, or the last one. */
    public Pipeline connect(Pipeline pipeline, Port from, String to, int index) {
        if (refusal(pipeline, from, to).isPresent()) {
            return pipeline;
        }
        return pipeline.withNode(to, end -> {
            List<Port> inputs = new ArrayList<>(end.inputs());
            displaced(end).ifPresent(inputs::remove);
            inputs.add(Math.min(index, inputs.size()), from);
            return end.withInputs(inputs);
        });
    }

    public Pipeline disconnect(Pipeline pipeline, Link link) {
        return pipeline.withNode(link.to(), end -> {
            List<Port> inputs = new ArrayList<>(end.inputs());
            inputs.remove(link.index());
            return end.withInputs(inputs);
        });
    }

    /** Whether the node could go into a wire: it passes rows on, and has no wires yet. */
    public boolean isInsertable(Pipeline pipeline, Node node) {
        return mostInputs(node) > 0
                && outputs(node).contains(new Port(node.id(), Port.MAIN))
                && node.inputs().isEmpty()
                && downstream(pipeline, node.id()).size() == 1;
    }

    /** Puts a node into a wire, and pushes it and what follows to the right as far as is needed to make room. */
    public Pipeline insert(Pipeline pipeline, String id, Link link) {
        Pipeline fed = connect(disconnect(pipeline, link), link.from(), id);
        Pipeline wired = connect(fed, new Port(id, Port.MAIN), link.to(), link.index());
        return makeRoom(makeRoom(wired, link.from().node(), id), id, link.to());
    }

    private static Pipeline makeRoom(Pipeline pipeline, String before, String after) {
        Map<String, Position> places = Placement.of(pipeline);
        double room = requireNonNull(places.get(after)).x()
                - requireNonNull(places.get(before)).x();
        return NodeEdits.shift(pipeline, downstream(pipeline, after), Math.max(0, Placement.COLUMN - room), 0);
    }

    /** The node and all that its rows can reach. */
    private static Set<String> downstream(Pipeline pipeline, String id) {
        Map<String, List<Link>> leaving = Link.allIn(pipeline).stream()
                .collect(Collectors.groupingBy(link -> link.from().node()));
        Set<String> reached = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(id));
        while (!waiting.isEmpty()) {
            String next = waiting.pop();
            if (reached.add(next)) {
                leaving.getOrDefault(next, List.of()).forEach(link -> waiting.push(link.to()));
            }
        }
        return reached;
    }
}
