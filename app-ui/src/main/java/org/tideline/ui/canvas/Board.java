package org.tideline.ui.canvas;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.layout.Pane;
import org.tideline.drawing.graph.Offer;
import org.tideline.engine.operator.Description;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.ui.document.Document;
import org.tideline.ui.document.Selection;
import org.tideline.ui.graph.LinkEdits;
import org.tideline.ui.graph.NodeEdits;

/** What the gestures and commands of one canvas work on. */
record Board(Pane frame, Document document, Selection selection, LinkEdits edits, GraphView graph, Viewport viewport) {
    /** A new card grows to about this once it has run. */
    private static final double HEIGHT_WITH_FIGURES = 100;

    Pipeline pipeline() {
        return document.pipeline();
    }

    /** One step that can be undone. No card jumps because of it, and the view stays where it is. */
    void edit(UnaryOperator<Pipeline> change) {
        edit(new Object(), change);
    }

    void edit(Object gesture, UnaryOperator<Pipeline> change) {
        viewport.hold();
        Pipeline pinned = NodeEdits.pinned(pipeline());
        Pipeline changed = change.apply(pinned);
        if (!changed.equals(pinned)) {
            document.edit(gesture, current -> changed);
        }
        graph.refresh();
    }

    /** Selects nodes, and brings the first into view. */
    void goTo(List<String> ids) {
        selection.select(ids);
        ids.stream().findFirst().map(graph::card).ifPresent(card -> {
            // A new card has no size yet.
            if (card.box().getHeight() == 0) {
                card.applyCss();
                card.layout();
            }
            Bounds box = card.box();
            viewport.reveal(new BoundingBox(
                    box.getMinX(), box.getMinY(), box.getWidth(), Math.max(box.getHeight(), HEIGHT_WITH_FIGURES)));
        });
        frame.requestFocus();
    }

    /** {@code at} is a point of the graph. */
    Picker pick(Point2D at, String prompt, List<Picker.Choice> choices) {
        return new Picker(frame, graph.localToParent(at), prompt, choices);
    }

    Picker.Choice choiceOf(Node node, String title, Runnable action) {
        Optional<Description> known = edits.description(node);
        Optional<Offer> offer = known.map(description -> Offer.nearest(description, node));
        return new Picker.Choice(
                offer.map(nearest -> nearest.preset().name()).orElse(node.type()),
                known.map(Description::category).orElse(null),
                title,
                String.join(
                        " ",
                        node.id(),
                        node.type(),
                        offer.map(Offer::title).orElse(""),
                        Objects.toString(node.note(), "")),
                action);
    }
}
