package org.tideline.engine.plan;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** Checks the graph itself: ids, types, inputs and cycles. */
final class Wiring {
    private static final Texts TEXTS = Texts.of(Wiring.class);

    private final Catalogue catalogue;
    private final Consumer<Problem> report;
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final Set<String> unsound = new HashSet<>();
    private final Map<String, Node> ordered = new LinkedHashMap<>();

    Wiring(Pipeline pipeline, Catalogue catalogue, Consumer<Problem> report) {
        this.catalogue = catalogue;
        this.report = report;
        for (Node node : pipeline.nodes()) {
            if (node.id().isBlank() || node.id().contains(".")) {
                fault(node, "id", "id.illFormed");
            }
            if (nodes.putIfAbsent(node.id(), node) != null) {
                fault(node, "id", "id.twice");
            }
        }
        nodes.values().forEach(this::checkInputs);
        nodes.values().forEach(node -> visit(node, new ArrayList<>()));
    }

    Collection<Node> upstreamFirst() {
        return ordered.values();
    }

    boolean isSound(Node node) {
        return !unsound.contains(node.id());
    }

    private void checkInputs(Node node) {
        Optional<OperatorType> type = catalogue.find(node.type());
        if (type.isEmpty()) {
            fault(
                    node,
                    "type",
                    "type.unknown",
                    Hints.excerpt(node.type()),
                    Hints.nearest(node.type(), catalogue.names()));
            return;
        }
        Description.Inputs allowed = type.get().description().inputs();
        if (node.inputs().size() < allowed.least()) {
            report.accept(new Problem(node.id(), "inputs", TEXTS.message("inputs.tooFew", allowed.least()), false));
            // A node that takes any number of like inputs can be planned with those that it has so far.
            if (node.inputs().isEmpty() || allowed.most() == allowed.least()) {
                unsound.add(node.id());
            }
        } else if (node.inputs().size() > allowed.most()) {
            fault(node, "inputs", "inputs.tooMany", allowed.most());
        }
        node.inputs().forEach(port -> checkPort(node, port));
    }

    private void checkPort(Node node, Port port) {
        Node upstream = nodes.get(port.node());
        if (upstream == null) {
            fault(
                    node,
                    "inputs",
                    "input.unknown",
                    Hints.excerpt(port.node()),
                    Hints.nearest(port.node(), nodes.keySet()));
            return;
        }
        catalogue.find(upstream.type()).map(type -> type.description().ports()).ifPresent(ports -> {
            if (!ports.contains(port.name())) {
                List<String> known = ports.stream()
                        .map(name -> new Port(port.node(), name).toString())
                        .toList();
                fault(node, "inputs", "port.unknown", Hints.excerpt(port), Hints.nearest(port.toString(), known));
            }
        });
    }

    private void visit(Node node, List<String> downstream) {
        if (ordered.containsKey(node.id())) {
            return;
        }
        int earlier = downstream.indexOf(node.id());
        if (earlier >= 0) {
            List<String> cycle = new ArrayList<>(downstream.subList(earlier, downstream.size()));
            cycle.add(node.id());
            Collections.reverse(cycle);
            fault(node, "inputs", "graph.cycle", String.join(" → ", cycle));
            return;
        }
        downstream.add(node.id());
        node.inputs().stream()
                .map(port -> nodes.get(port.node()))
                .filter(Objects::nonNull)
                .forEach(upstream -> visit(upstream, downstream));
        downstream.remove(downstream.size() - 1);
        ordered.put(node.id(), node);
    }

    private void fault(Node node, String property, String key, Object... arguments) {
        unsound.add(node.id());
        report.accept(new Problem(node.id(), property, TEXTS.message(key, arguments), false));
    }
}
