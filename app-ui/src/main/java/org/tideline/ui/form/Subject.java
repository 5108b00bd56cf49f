package org.tideline.ui.form;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.plan.Settings;
import org.tideline.ui.document.Document;

/**
 * What a form edits.
 *
 * @param node null for the pipeline's settings
 */
public record Subject(Document document, @Nullable String node, PropertyEdits edits) {
    public static Subject settingsOf(Document document) {
        return new Subject(document, null, new PropertyEdits(Settings.PARAMETERS, List.of()));
    }

    public static Subject of(Document document, Node node) {
        PropertyEdits edits = document.simulator()
                .catalogue()
                .find(node.type())
                .map(OperatorType::description)
                .map(description -> new PropertyEdits(description.parameters(), description.presets()))
                .orElse(new PropertyEdits(List.of(), List.of()));
        return new Subject(document, node.id(), edits);
    }

    PropertyTree properties() {
        Pipeline pipeline = document.pipeline();
        return node == null
                ? pipeline.settings()
                : pipeline.node(node).map(Node::properties).orElse(PropertyTree.EMPTY);
    }

    void change(Object gesture, UnaryOperator<PropertyTree> change) {
        document.edit(
                gesture,
                pipeline -> node == null
                        ? new Pipeline(
                                pipeline.name(),
                                pipeline.description(),
                                change.apply(pipeline.settings()),
                                pipeline.nodes())
                        : pipeline.withNode(node, it -> it.withProperties(change.apply(it.properties()))));
    }

    List<Problem> problems() {
        return plan().problems().stream()
                .filter(problem -> Objects.equals(problem.node(), node))
                .toList();
    }

    /** The fields that come in, or a source's own. None while the plan does not know them. */
    List<Field> fields() {
        Node edited = node == null ? null : document.pipeline().node(node).orElse(null);
        if (edited == null) {
            return List.of();
        }
        List<Port> ports = edited.inputs().isEmpty() ? List.of(new Port(edited.id(), Port.MAIN)) : edited.inputs();
        return ports.stream()
                .flatMap(port -> plan().shapeOf(port).stream())
                .flatMap(shape -> shape.schema().fields().stream())
                .flatMap(Subject::withNested)
                .distinct()
                .toList();
    }

    private Plan plan() {
        return document.planProperty().get();
    }

    private static Stream<Field> withNested(Field field) {
        Stream<Field> inner = field.type() instanceof Type.RowOf row
                ? row.schema().fields().stream()
                        .flatMap(part -> withNested(new Field(field.name() + "." + part.name(), part.type())))
                : Stream.empty();
        return Stream.concat(Stream.of(field), inner);
    }
}
