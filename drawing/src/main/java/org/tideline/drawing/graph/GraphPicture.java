package org.tideline.drawing.graph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tideline.drawing.shape.Placing;
import org.tideline.drawing.shape.Point;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.drawing.shape.Style;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.Position;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.Plan;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.NodeStatus;
import org.tideline.simulator.recording.Recording;

/** The canvas of a run as shapes, zoomed to fit. */
public final class GraphPicture {
    private static final double MARGIN = 16;
    private static final double LARGEST_ZOOM = 1.5;

    private final Plan plan;
    private final Map<String, CardPicture> cards = new LinkedHashMap<>();
    private final List<Link> links;
    private final Set<Port> wired;
    private final Rect extent;

    public GraphPicture(Recording recording, Catalogue catalogue) {
        plan = recording.plan();
        Map<String, Position> places = Placement.of(plan.pipeline());
        for (Node node : plan.pipeline().nodes()) {
            cards.put(node.id(), new CardPicture(node, requireNonNull(places.get(node.id())), plan, catalogue));
        }
        links = Link.allIn(plan.pipeline());
        wired = links.stream().map(Link::from).collect(Collectors.toSet());
        Map<String, NodeStatus> atTheEnd = NodeStatus.at(recording.end(), Set.of());
        extent = Stream.concat(
                        cards.keySet().stream().map(id -> card(id).extent(figures(id, atTheEnd), wired)),
                        links.stream().flatMap(link -> line(link).stream()).map(Rect::of))
                .reduce(Rect::joined)
                .orElse(Rect.around(0, 0, 0))
                .grown(MARGIN);
    }

    /** How much of the sheet's height it needs. */
    public double heightOn(Sheet sheet) {
        return extent.height() * zoomOn(sheet);
    }

    public List<Shape> draw(Moment moment, Sheet sheet) {
        List<Shape> shapes = new ArrayList<>();
        for (Link link : links) {
            Style line = CardPicture.colourOf(link.from()).ink().line(2);
            shapes.add(new Shape.Outline(line(link), link.from().isMain() ? line : line.withDashes()));
        }
        Map<String, NodeStatus> status = NodeStatus.at(moment, Set.of());
        cards.forEach((id, card) -> shapes.addAll(card.draw(figures(id, status), wired)));
        double zoom = zoomOn(sheet);
        return new Placing(
                        zoom, sheet.width() / 2 - extent.centreX() * zoom, sheet.height() / 2 - extent.centreY() * zoom)
                .apply(shapes);
    }

    private double zoomOn(Sheet sheet) {
        return Math.min(LARGEST_ZOOM, Math.min(sheet.width() / extent.width(), sheet.height() / extent.height()));
    }

    private List<Point> line(Link link) {
        CardPicture from = card(link.from().node());
        CardPicture to = card(link.to());
        return new Bend(from.face.output(from.at, link.from()), to.face.input(to.at, link.index())).points();
    }

    private List<Figure> figures(String id, Map<String, NodeStatus> status) {
        return plan.node(id)
                .map(node -> new Figures(node, requireNonNull(status.get(id)), plan.timeDisplay()).all())
                .orElse(List.of());
    }

    private CardPicture card(String id) {
        return requireNonNull(cards.get(id));
    }
}
