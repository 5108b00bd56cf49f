package org.tideline.ui.canvas;

import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.graph.Link;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;

/** Pulls a wire that is fixed at one end. Over a card, it says what letting go would do, or why it cannot be. */
final class WireGesture implements Gesture {
    private static final Texts TEXTS = Texts.of(WireGesture.class);

    private final Board board;
    private final Anchor anchor;
    private final @Nullable Link moved;
    private final Pipeline without;
    private final Curve line = new Curve("pulled");
    private final Label hint = Parts.paragraph("", "wire-hint");

    /** The fixed end: this output, or if that is null the node's input. */
    record Anchor(String node, @Nullable Port output) {}

    private record Ends(Port from, String to) {}

    /** {@code moved} is the wire whose end was picked up, or null for a new one. */
    WireGesture(Board board, Anchor anchor, @Nullable WireView moved) {
        this.board = board;
        this.anchor = anchor;
        this.moved = moved == null ? null : moved.link();
        without = lifted(board.pipeline());
        if (moved != null) {
            moved.setVisible(false);
        }
        hint.setManaged(false);
        board.graph().overlay().add(line);
        board.frame().getChildren().add(hint);
    }

    @Override
    public void drag(Point2D to) {
        Optional<Ends> ends = endsAt(to);
        Optional<Message> refusal = ends.flatMap(this::refusal);
        Optional<Ends> allowed = ends.filter(wire -> refusal.isEmpty());
        GraphView graph = board.graph();
        Optional<Port> from = Optional.ofNullable(anchor.output()).or(() -> allowed.map(Ends::from));
        Optional<String> into = anchor.output() == null ? Optional.of(anchor.node()) : allowed.map(Ends::to);
        line.span(
                from.map(port -> graph.card(port.node()).output(port)).orElse(to),
                into.map(id -> graph.card(id).input(indexAt(id, to))).orElse(to));
        States.set(line, "refused", refusal.isPresent());
        States.set(hint, "refused", refusal.isPresent());
        say(refusal.map(Message::text).orElseGet(() -> outcome(ends)), graph.localToParent(to));
    }

    @Override
    public void drop(Point2D at) {
        cancel();
        Optional<Ends> ends = endsAt(at);
        Port output = anchor.output();
        if (ends.isPresent()) {
            ends.filter(wire -> refusal(wire).isEmpty()).ifPresent(wire -> connect(wire, indexAt(wire.to(), at)));
        } else if (moved != null) {
            board.edit(this::lifted);
        } else if (output != null) {
            new Adding(board).askAfter(output, at);
        } else {
            new Adding(board).askBefore(anchor.node(), at);
        }
    }

    @Override
    public void cancel() {
        board.graph().overlay().remove(line);
        board.frame().getChildren().remove(hint);
        board.graph().refresh();
    }

    /** A wire that goes back to its node keeps its place among the inputs. */
    private int indexAt(String node, Point2D pointer) {
        int kept = moved != null && moved.to().equals(node)
                ? moved.index()
                : without.node(node).orElseThrow().inputs().size();
        return Math.min(kept, board.graph().card(node).inputNear(pointer));
    }

    private void connect(Ends ends, int index) {
        board.edit(pipeline -> board.edits().connect(lifted(pipeline), ends.from(), ends.to(), index));
    }

    private Pipeline lifted(Pipeline pipeline) {
        return moved == null ? pipeline : board.edits().disconnect(pipeline, moved);
    }

    private Optional<Ends> endsAt(Point2D point) {
        Port output = anchor.output();
        return board.graph()
                .cardAt(point)
                .map(card ->
                        output == null ? new Ends(card.outputNear(point), anchor.node()) : new Ends(output, card.id()));
    }

    private Optional<Message> refusal(Ends ends) {
        return board.edits().refusal(without, ends.from(), ends.to());
    }

    private String outcome(Optional<Ends> ends) {
        if (ends.isEmpty()) {
            return TEXTS.text(moved == null ? "wire.toAdd" : "wire.toRemove");
        }
        return without.node(ends.get().to())
                .flatMap(board.edits()::displaced)
                .map(port -> TEXTS.text("wire.replaces", port.toString()))
                .orElse("");
    }

    private void say(String text, Point2D pointer) {
        hint.setText(text);
        hint.setVisible(!text.isEmpty());
        hint.applyCss();
        hint.autosize();
        double below = pointer.getY() + 22;
        hint.relocate(
                Math.max(0, Math.min(pointer.getX() + 12, board.frame().getWidth() - hint.getWidth())),
                below + hint.getHeight() < board.frame().getHeight() ? below : pointer.getY() - hint.getHeight() - 12);
    }
}
