package org.tideline.ui.canvas;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import org.tideline.drawing.graph.Link;
import org.tideline.drawing.graph.Placement;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Position;
import org.tideline.ui.graph.NodeEdits;

/** Moves the selected cards. One that has no wires can be dropped into a wire. */
final class MoveGesture implements Gesture {
    private final Board board;
    private final Card held;
    private final Point2D grip;
    private final Position start;
    private final Map<String, Position> before;
    private final boolean insertable;

    MoveGesture(Board board, Card held, Point2D grip) {
        this.board = board;
        this.held = held;
        this.grip = grip;
        start = held.position();
        before = board.selection().nodes().stream()
                .collect(Collectors.toMap(id -> id, id -> board.graph().card(id).position()));
        Node node = board.pipeline().node(held.id()).orElseThrow();
        insertable = before.size() == 1 && board.edits().isInsertable(board.pipeline(), node);
    }

    @Override
    public void drag(Point2D to) {
        placesFor(to).forEach((id, place) -> board.graph().card(id).moveTo(place));
        board.graph().respan();
        board.graph().aimAt(target().orElse(null));
    }

    @Override
    public void drop(Point2D at) {
        Optional<Link> into = target().map(WireView::link);
        board.edit(pipeline -> {
            Pipeline moved = NodeEdits.move(pipeline, placesFor(at));
            return into.map(link -> board.edits().insert(moved, held.id(), link))
                    .orElse(moved);
        });
    }

    @Override
    public void cancel() {
        board.graph().refresh();
    }

    private Optional<WireView> target() {
        return insertable ? board.graph().wireThrough(held.box()) : Optional.empty();
    }

    private Map<String, Position> placesFor(Point2D pointer) {
        Point2D moved = pointer.subtract(grip);
        Position end = Placement.snapped(start.x() + moved.getX(), start.y() + moved.getY());
        Map<String, Position> places = new HashMap<>(before);
        places.replaceAll((id, at) -> new Position(at.x() + end.x() - start.x(), at.y() + end.y() - start.y()));
        return places;
    }
}
