package org.tideline.drawing.graph;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.Position;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Catalogue;

/** A kind of node that can be added: one preset of one operator. */
public record Offer(Description description, Preset preset) {
    public static List<Offer> allIn(Catalogue catalogue) {
        return catalogue.types().stream()
                .map(OperatorType::description)
                .sorted(Comparator.comparing(Description::category))
                .flatMap(description -> description.presets().stream().map(preset -> new Offer(description, preset)))
                .toList();
    }

    /** The preset that a node is most like: the same choices, and a file only if the node has one. */
    public static Offer nearest(Description description, Node node) {
        Comparator<Preset> likeness = Comparator.comparingLong(preset -> description.parameters().stream()
                .filter(parameter -> agree(parameter, preset.properties(), node.properties()))
                .count());
        return new Offer(description, Collections.max(description.presets(), likeness));
    }

    public String title() {
        return preset.title().text();
    }

    /** All that a search may find it by, in the user's language and in English. */
    public String keywords() {
        return String.join(
                " ",
                preset.name(),
                description.type(),
                description.title().text(),
                preset.about().text());
    }

    public boolean takesInput() {
        return description.inputs().most() > 0;
    }

    public boolean hasOutput() {
        return description.ports().contains(Port.MAIN);
    }

    /** A new node, with an id that the pipeline does not have yet. */
    public Node nodeFor(Pipeline pipeline, Position at) {
        String id = Pipeline.freeId(preset.name(), Set.copyOf(pipeline.nodeIds()));
        return new Node(id, description.type(), preset.properties()).withPosition(at);
    }

    private static boolean agree(Parameter<?> parameter, PropertyTree one, PropertyTree other) {
        if (parameter.kind() instanceof ValueKind.File) {
            return (parameter.jsonIn(one) == null) == (parameter.jsonIn(other) == null);
        }
        return parameter.kind() instanceof ValueKind.Choice
                && Objects.equals(parameter.jsonIn(one), parameter.jsonIn(other));
    }
}
