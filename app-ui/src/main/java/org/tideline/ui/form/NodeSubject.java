package org.tideline.ui.form;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Type;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Problem;
import org.tideline.ui.document.Document;

/**
 * The properties of a node.
 *
 * @param node null for the pipeline's settings
 */
record NodeSubject(
        Document document, @Nullable String node, PropertyEdits edits, ObservableMap<Object, String> warnings)
        implements Subject {
    NodeSubject(Document document, @Nullable String node, PropertyEdits edits) {
        this(document, node, edits, FXCollections.observableHashMap());
    }

    @Override
    public PropertyTree properties() {
        return node == null
                ? document.pipeline().settings()
                : edited().map(Node::properties).orElse(PropertyTree.EMPTY);
    }

    @Override
    public void change(Object gesture, UnaryOperator<PropertyTree> change) {
        document.edit(
                gesture,
                pipeline -> node == null
                        ? pipeline.withSettings(change.apply(pipeline.settings()))
                        : pipeline.withNode(node, it -> it.withProperties(change.apply(it.properties()))));
    }

    @Override
    public List<Problem> problems() {
        return plan().problems().stream()
                .filter(problem -> Objects.equals(problem.node(), node))
                .toList();
    }

    @Override
    public List<Field> fields() {
        return edited().stream()
                .flatMap(it -> it.inputs().isEmpty() ? Stream.of(new Port(it.id(), Port.MAIN)) : it.inputs().stream())
                .flatMap(port -> plan().shapeOf(port).stream())
                .flatMap(shape -> shape.schema().fields().stream())
                .flatMap(NodeSubject::withNested)
                .distinct()
                .toList();
    }

    Optional<Node> edited() {
        return Optional.ofNullable(node).flatMap(document.pipeline()::node);
    }

    Plan plan() {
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
