package org.tideline.ui.canvas;

import java.util.Optional;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import org.tideline.drawing.graph.Offer;
import org.tideline.drawing.graph.Placement;
import org.tideline.engine.pipeline.Position;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;

/** Carries a new node from the palette onto the canvas, or into a wire. */
final class PlaceGesture implements Gesture {
    private final Board board;
    private final Offer offer;
    private final Label ghost;

    PlaceGesture(Board board, Offer offer) {
        this.board = board;
        this.offer = offer;
        ghost = Parts.label(offer.title(), "ghost");
        ghost.setGraphic(Glyph.tile(offer.preset().name(), offer.description().category()));
        ghost.setPrefSize(Placement.CARD_WIDTH, 2 * Placement.portLevel(0));
        board.graph().overlay().add(ghost);
    }

    @Override
    public void drag(Point2D to) {
        Position place = Adding.around(to);
        ghost.relocate(place.x(), place.y());
        board.graph().aimAt(target(place).orElse(null));
    }

    @Override
    public void drop(Point2D at) {
        cancel();
        if (board.viewport().visible().contains(at)) {
            Position place = Adding.around(at);
            Adding adding = new Adding(board);
            target(place)
                    .ifPresentOrElse(wire -> adding.into(offer, place, wire.link()), () -> adding.at(offer, place));
        }
    }

    @Override
    public void cancel() {
        board.graph().overlay().remove(ghost);
        board.graph().aimAt(null);
    }

    private Optional<WireView> target(Position place) {
        Bounds box = new BoundingBox(place.x(), place.y(), ghost.getPrefWidth(), ghost.getPrefHeight());
        return offer.takesInput() && offer.hasOutput() ? board.graph().wireThrough(box) : Optional.empty();
    }
}
