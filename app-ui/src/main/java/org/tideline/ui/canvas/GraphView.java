package org.tideline.ui.canvas;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.graph.CardFace;
import org.tideline.drawing.graph.Link;
import org.tideline.drawing.graph.Placement;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.Position;
import org.tideline.engine.plan.Plan;
import org.tideline.ui.controls.States;
import org.tideline.ui.document.Document;
import org.tideline.ui.document.Selection;
import org.tideline.ui.graph.LinkEdits;

/** The cards and wires of the document, kept in step with it. Its coordinates are those of the pipeline file. */
final class GraphView extends Group {
    private static final double REACH = 12;

    private final Document document;
    private final Selection selection;
    private final LinkEdits edits;
    private final Runnable focusCanvas;
    private final Map<String, Card> cards = new LinkedHashMap<>();
    private final Map<Link, WireView> wires = new LinkedHashMap<>();
    private final Group wireLayer = new Group();
    private final Group cardLayer = new Group();
    private final Group overlay = new Group();
    private Map<String, String> failures = Map.of();

    GraphView(Document document, Selection selection, LinkEdits edits, Runnable focusCanvas) {
        this.document = document;
        this.selection = selection;
        this.edits = edits;
        this.focusCanvas = focusCanvas;
        overlay.setMouseTransparent(true);
        getChildren().addAll(wireLayer, cardLayer, overlay);
        setManaged(false);
        document.pipelineProperty().subscribe(pipeline -> refresh());
        document.planProperty().subscribe(plan -> showProblems());
        selection.nodesProperty().subscribe(ids -> showSelection());
        selection.linkProperty().subscribe(link -> showSelection());
    }

    /** For what a gesture or a run draws on top. */
    List<javafx.scene.Node> overlay() {
        return overlay.getChildren();
    }

    Collection<Card> cards() {
        return cards.values();
    }

    Card card(String id) {
        return requireNonNull(cards.get(id));
    }

    Collection<WireView> wires() {
        return wires.values();
    }

    ReadOnlyObjectProperty<Bounds> extentProperty() {
        return cardLayer.layoutBoundsProperty();
    }

    Optional<Card> cardAt(Point2D point) {
        Bounds near = new BoundingBox(point.getX() - REACH, point.getY(), 2 * REACH, 0);
        return cards().stream().filter(card -> card.box().intersects(near)).reduce((below, above) -> above);
    }

    /** The wire that passes through the box, nearest to its middle. */
    Optional<WireView> wireThrough(Bounds box) {
        Point2D middle = new Point2D(box.getCenterX(), box.getCenterY());
        return wires().stream()
                .filter(wire -> wire.line().getLayoutBounds().intersects(box))
                .flatMap(wire ->
                        wire.line().points().filter(box::contains).map(at -> Map.entry(wire, at.distance(middle))))
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    /** Lights the wire that a node would be dropped into, and no other. */
    void aimAt(@Nullable WireView target) {
        wires().forEach(wire -> States.set(wire, "target", wire.equals(target)));
    }

    /** What stopped the run, by node. */
    void showFailures(Map<String, String> byNode) {
        failures = byNode;
        showProblems();
    }

    void respan() {
        wires.forEach((link, wire) -> wire.span(card(link.from().node()), card(link.to())));
    }

    /** Shows the document as it is, which also takes back what an unfinished gesture has moved. */
    void refresh() {
        Pipeline pipeline = document.pipeline();
        List<Link> links = Link.allIn(pipeline);
        showCards(pipeline, links.stream().map(Link::from).collect(Collectors.toSet()));
        wires.keySet().retainAll(Set.copyOf(links));
        links.forEach(link -> wires.computeIfAbsent(link, WireView::new).setVisible(true));
        keepOnly(wireLayer, wires());
        respan();
        aimAt(null);
        showSelection();
    }

    private void showCards(Pipeline pipeline, Set<Port> wired) {
        Map<String, Position> places = Placement.of(pipeline);
        cards.values()
                .removeIf(card -> pipeline.node(card.id()).filter(card::isFor).isEmpty());
        for (Node node : pipeline.nodes()) {
            cards.computeIfAbsent(
                            node.id(), id -> new Card(node, edits.catalogue(), new Sticky(document, id, focusCanvas)))
                    .show(node, requireNonNull(places.get(node.id())), wired);
        }
        keepOnly(cardLayer, cards());
    }

    private static void keepOnly(Group layer, Collection<? extends Group> shown) {
        layer.getChildren().retainAll(Set.copyOf(shown));
        layer.getChildren()
                .addAll(shown.stream().filter(view -> view.getParent() == null).toList());
    }

    private void showProblems() {
        Plan plan = document.planProperty().get();
        for (Card card : cards()) {
            String problem =
                    CardFace.problem(card.id(), plan, edits.catalogue()).orElse(failures.getOrDefault(card.id(), ""));
            card.showProblem(problem, problem.isEmpty() && plan.node(card.id()).isEmpty());
        }
    }

    private void showSelection() {
        for (Card card : cards()) {
            boolean selected = selection.nodes().contains(card.id());
            States.set(card, "selected", selected);
            card.setViewOrder(selected ? -1 : 0);
        }
        wires.forEach(
                (link, wire) -> States.set(wire, "selected", selection.link().equals(Optional.of(link))));
    }
}
