package org.tideline.ui.canvas;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import org.tideline.drawing.graph.Link;
import org.tideline.drawing.graph.Offer;
import org.tideline.drawing.graph.Placement;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.Position;
import org.tideline.engine.text.Texts;
import org.tideline.ui.graph.NodeEdits;

/** The ways in which a node comes onto the canvas, wired up as far as the place suggests. */
record Adding(Board board) {
    private static final Texts TEXTS = Texts.of(Adding.class);

    /** Where a card goes if it is held by its middle. */
    static Position around(Point2D point) {
        return Placement.snapped(point.getX() - Placement.CARD_WIDTH / 2, point.getY() - Placement.portLevel(0));
    }

    void at(Offer offer, Position place) {
        add(offer, place, (pipeline, id) -> pipeline);
    }

    void into(Offer offer, Position place, Link link) {
        add(offer, place, (pipeline, id) -> board.edits().insert(pipeline, id, link));
    }

    /** In the selected wire, or fed by the selected node, or else on its own as near to the point as there is room. */
    void bySelection(Offer offer, Point2D otherwise) {
        Map<String, Position> places = Placement.of(board.pipeline());
        Optional<Link> link = board.selection().link().filter(wire -> offer.takesInput() && offer.hasOutput());
        Optional<Port> feed = board.selection().lead().filter(lead -> offer.takesInput()).stream()
                .flatMap(lead -> board.edits().outputs(lead).stream())
                .findFirst();
        if (link.isPresent()) {
            Position start = requireNonNull(places.get(link.get().from().node()));
            into(
                    offer,
                    new Position(
                            start.x(),
                            requireNonNull(places.get(link.get().to())).y()),
                    link.get());
        } else if (feed.isPresent()) {
            after(offer, Placement.freeIn(board.pipeline(), Placement.beside(List.of(feed.get()), places)), feed.get());
        } else {
            at(offer, Placement.freeIn(board.pipeline(), around(otherwise)));
        }
    }

    Picker ask(Point2D point) {
        String prompt = board.selection()
                .lead()
                .filter(lead -> !board.edits().outputs(lead).isEmpty())
                .map(lead -> TEXTS.text("add.after", lead.title()))
                .orElse(TEXTS.text(board.selection().link().isPresent() ? "add.into" : "add.any"));
        return ask(point, prompt, offers(), offer -> bySelection(offer, point));
    }

    /** For a wire that was pulled from an output and let go over nothing. */
    void askAfter(Port from, Point2D end) {
        Position place = Placement.snapped(end.getX(), end.getY() - Placement.portLevel(0));
        // What leaves by a side output mostly goes straight to a sink.
        Comparator<Offer> likeliest = Comparator.comparing(offer -> !from.isMain() && offer.hasOutput());
        ask(
                end,
                TEXTS.text("add.after", from.toString()),
                offers().filter(Offer::takesInput).sorted(likeliest),
                offer -> after(offer, place, from));
    }

    void askBefore(String to, Point2D end) {
        Position place = Placement.snapped(end.getX() - Placement.CARD_WIDTH, end.getY() - Placement.portLevel(0));
        ask(
                end,
                TEXTS.text("add.before", to),
                offers().filter(Offer::hasOutput),
                offer -> add(
                        offer, place, (pipeline, id) -> board.edits().connect(pipeline, new Port(id, Port.MAIN), to)));
    }

    private void after(Offer offer, Position place, Port from) {
        add(offer, place, (pipeline, id) -> board.edits().connect(pipeline, from, id));
    }

    private Stream<Offer> offers() {
        return Offer.allIn(board.edits().catalogue()).stream();
    }

    private Picker ask(Point2D point, String prompt, Stream<Offer> offers, Consumer<Offer> then) {
        return board.pick(
                point,
                prompt,
                offers.map(offer -> new Picker.Choice(
                                offer.preset().name(),
                                offer.description().category(),
                                offer.title(),
                                offer.keywords(),
                                () -> then.accept(offer)))
                        .toList());
    }

    private void add(Offer offer, Position place, BiFunction<Pipeline, String, Pipeline> wire) {
        Node node = offer.nodeFor(board.pipeline(), place);
        board.edit(pipeline -> wire.apply(NodeEdits.add(pipeline, List.of(node)), node.id()));
        board.goTo(List.of(node.id()));
    }
}
