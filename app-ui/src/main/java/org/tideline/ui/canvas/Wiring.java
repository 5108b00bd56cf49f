package org.tideline.ui.canvas;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import org.tideline.drawing.graph.Link;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Texts;

/** Makes and moves wires from the keyboard, by offering those that can be made. */
record Wiring(Board board) {
    private static final Texts TEXTS = Texts.of(Wiring.class);

    void askFrom(Node start, Point2D at) {
        Pipeline pipeline = board.pipeline();
        List<Picker.Choice> choices = board.edits().outputs(start).stream()
                .flatMap(from -> ends(pipeline, from)
                        .map(to -> board.choiceOf(
                                to,
                                (from.name() + " → " + to.title()).strip(),
                                () -> board.edit(now -> board.edits().connect(now, from, to.id())))))
                .toList();
        board.pick(at, TEXTS.text("wire.prompt", start.title()), choices);
    }

    /** Offers the wires that share one end with this one. */
    void askToMove(Link link, Point2D at) {
        Pipeline without = board.edits().disconnect(board.pipeline(), link);
        Stream<Picker.Choice> otherEnds = ends(without, link.from())
                .filter(to -> !to.id().equals(link.to()))
                .map(to -> move(link, new Link(link.from(), to.id(), to.inputs().size()), to));
        Stream<Picker.Choice> otherStarts = without.nodes().stream()
                .flatMap(start -> board.edits().outputs(start).stream()
                        .filter(from -> !from.equals(link.from()) && allows(without, from, link.to()))
                        .map(from -> move(link, new Link(from, link.to(), link.index()), start)));
        board.pick(
                at,
                TEXTS.text("rewire.prompt"),
                Stream.concat(otherEnds, otherStarts).toList());
    }

    private Picker.Choice move(Link old, Link moved, Node reached) {
        return board.choiceOf(reached, moved.title(board.pipeline()), () -> {
            board.edit(pipeline -> board.edits()
                    .connect(board.edits().disconnect(pipeline, old), moved.from(), moved.to(), moved.index()));
            board.goTo(List.of(reached.id()));
        });
    }

    private Stream<Node> ends(Pipeline pipeline, Port from) {
        return pipeline.nodes().stream().filter(to -> allows(pipeline, from, to.id()));
    }

    private boolean allows(Pipeline pipeline, Port from, String to) {
        return board.edits().refusal(pipeline, from, to).isEmpty();
    }
}
