package org.tideline.ui.canvas;

import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.shape.Rectangle;
import org.tideline.ui.controls.Parts;

/** Selects the cards that a box touches, besides those that were selected when it began. */
final class BoxGesture implements Gesture {
    private final Board board;
    private final Point2D corner;
    private final Set<String> before;
    private final Rectangle box = Parts.styled(new Rectangle(), "lasso");

    BoxGesture(Board board, Point2D corner) {
        this.board = board;
        this.corner = corner;
        before = board.selection().nodes();
        board.graph().overlay().add(box);
    }

    @Override
    public void drag(Point2D to) {
        box.setX(Math.min(corner.getX(), to.getX()));
        box.setY(Math.min(corner.getY(), to.getY()));
        box.setWidth(Math.abs(corner.getX() - to.getX()));
        box.setHeight(Math.abs(corner.getY() - to.getY()));
        Stream<String> touched = board.graph().cards().stream()
                .filter(card -> card.box().intersects(box.getLayoutBounds()))
                .map(Card::id);
        board.selection().select(Stream.concat(before.stream(), touched).toList());
    }

    @Override
    public void drop(Point2D at) {
        board.graph().overlay().remove(box);
    }

    @Override
    public void cancel() {
        board.graph().overlay().remove(box);
        board.selection().select(before);
    }
}
