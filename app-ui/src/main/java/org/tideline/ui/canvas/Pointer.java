package org.tideline.ui.canvas;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.graph.Link;
import org.tideline.ui.document.Selection;

/** Turns what the mouse does into selections and gestures, one gesture at a time. */
final class Pointer {
    private static final double ZOOM_PER_PIXEL = 1.004;
    private static final double SLACK = 4;

    private final Board board;
    private final Runnable inspect;
    private @Nullable Supplier<Gesture> armed;
    private @Nullable Gesture gesture;
    private @Nullable Point2D inFrame;
    private Point2D pressedAt = Point2D.ZERO;

    /** {@code inspect} takes the user to the selected node's form. */
    Pointer(Board board, Runnable inspect) {
        this.board = board;
        this.inspect = inspect;
        Pane frame = board.frame();
        frame.setOnMousePressed(this::press);
        frame.setOnMouseDragged(this::drag);
        frame.setOnMouseReleased(this::release);
        frame.setOnMouseClicked(this::click);
        frame.setOnMouseMoved(event -> inFrame = pointOf(event));
        // A menu that opens under the pointer makes it leave too, and that menu's commands are meant for this place.
        frame.setOnMouseExited(event -> inFrame = frame.contains(pointOf(event)) ? inFrame : null);
        frame.setOnScroll(this::scroll);
        frame.setOnZoom(
                event -> board.viewport().zoomBy(event.getZoomFactor(), new Point2D(event.getX(), event.getY())));
        // An undo in mid-drag may take away what the gesture holds.
        board.document().pipelineProperty().subscribe((before, now) -> cancel());
    }

    /** The point of the graph under the pointer, if that is over the canvas. */
    Optional<Point2D> place() {
        return Optional.ofNullable(inFrame).map(board.graph()::parentToLocal);
    }

    /** Says whether there was a gesture to cancel. */
    boolean cancel() {
        Optional<Gesture> running = end();
        running.ifPresent(Gesture::cancel);
        return running.isPresent();
    }

    private Optional<Gesture> end() {
        Optional<Gesture> running = Optional.ofNullable(gesture);
        gesture = null;
        armed = null;
        return running;
    }

    private void press(MouseEvent event) {
        cancel();
        board.frame().requestFocus();
        pressedAt = pointOf(event);
        inFrame = pressedAt;
        Point2D at = inGraph(event);
        boolean panning = event.getButton() != MouseButton.PRIMARY || event.isAltDown();
        if (!panning || (event.getButton() == MouseButton.SECONDARY && !isOnBackground(event))) {
            select(event);
        }
        armed = panning ? () -> new PanGesture(board.viewport(), at) : gestureFor(event, at);
    }

    private void select(MouseEvent event) {
        Selection selection = board.selection();
        Optional<String> card = hit(event, Card.class).map(Card::id);
        if (extendsSelection(event)) {
            card.ifPresent(selection::toggle);
        } else if (card.isEmpty()) {
            hit(event, WireView.class).ifPresentOrElse(wire -> selection.select(wire.link()), selection::clear);
        } else if (!selection.nodes().contains(card.get())) {
            selection.select(List.of(card.get()));
        }
    }

    private Supplier<Gesture> gestureFor(MouseEvent event, Point2D at) {
        Optional<Supplier<Gesture>> onSomething = hit(event, Socket.class)
                .<Supplier<Gesture>>map(socket -> () -> pull(socket))
                .or(() -> hit(event, Card.class).map(card -> () -> new MoveGesture(board, card, at)))
                .or(() -> hit(event, WireView.class).map(wire -> () -> pickUp(wire, at)));
        return onSomething.orElse(() -> new BoxGesture(board, at));
    }

    /** An input that has one wire gives up that wire's end. */
    private Gesture pull(Socket socket) {
        List<WireView> arriving = board.graph().wires().stream()
                .filter(wire -> socket.output().isEmpty() && wire.link().to().equals(socket.node()))
                .filter(wire ->
                        board.graph().card(socket.node()).socketOf(wire.link().index()) == socket.index())
                .toList();
        return arriving.size() == 1
                ? pickUp(arriving.get(0), arriving.get(0).line().at(1))
                : new WireGesture(
                        board,
                        new WireGesture.Anchor(socket.node(), socket.output().orElse(null)),
                        null);
    }

    /** Picks up the nearer end. */
    private Gesture pickUp(WireView wire, Point2D at) {
        Link link = wire.link();
        boolean atStart = wire.line().at(0).distance(at) < wire.line().at(1).distance(at);
        WireGesture.Anchor anchor = atStart
                ? new WireGesture.Anchor(link.to(), null)
                : new WireGesture.Anchor(link.from().node(), link.from());
        return new WireGesture(board, anchor, wire);
    }

    private void drag(MouseEvent event) {
        inFrame = pointOf(event);
        if (armed != null && inFrame.distance(pressedAt) > SLACK) {
            board.viewport().hold();
            gesture = armed.get();
            armed = null;
        }
        if (gesture != null) {
            gesture.drag(inGraph(event));
        }
    }

    private void release(MouseEvent event) {
        end().ifPresent(running -> running.drop(inGraph(event)));
    }

    private void click(MouseEvent event) {
        if (event.getButton() != MouseButton.PRIMARY
                || pointOf(event).distance(pressedAt) > SLACK
                || extendsSelection(event)) {
            return;
        }
        Optional<Card> card = hit(event, Card.class);
        if (event.getClickCount() != 2) {
            card.ifPresent(clicked -> board.selection().select(List.of(clicked.id())));
        } else if (card.isPresent()) {
            hit(event, Sticky.class).ifPresentOrElse(Sticky::write, inspect);
        } else {
            new Adding(board).ask(inGraph(event));
        }
    }

    private void scroll(ScrollEvent event) {
        if (event.isShortcutDown() || event.isControlDown()) {
            board.viewport()
                    .zoomBy(Math.pow(ZOOM_PER_PIXEL, event.getDeltaY()), new Point2D(event.getX(), event.getY()));
        } else {
            board.viewport().pan(event.getDeltaX(), event.getDeltaY());
        }
    }

    private static boolean extendsSelection(MouseEvent event) {
        return event.isShiftDown() || event.isShortcutDown();
    }

    private static boolean isOnBackground(MouseEvent event) {
        return hit(event, GraphView.class).isEmpty();
    }

    private static <T> Optional<T> hit(MouseEvent event, Class<T> kind) {
        return Stream.iterate(event.getPickResult().getIntersectedNode(), Objects::nonNull, Node::getParent)
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst();
    }

    private static Point2D pointOf(MouseEvent event) {
        return new Point2D(event.getX(), event.getY());
    }

    private Point2D inGraph(MouseEvent event) {
        return board.graph().parentToLocal(pointOf(event));
    }
}
