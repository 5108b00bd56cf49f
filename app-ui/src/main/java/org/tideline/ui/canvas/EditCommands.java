package org.tideline.ui.canvas;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import org.tideline.drawing.graph.Link;
import org.tideline.drawing.graph.Placement;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Position;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Command;
import org.tideline.ui.document.Background;
import org.tideline.ui.document.Selection;
import org.tideline.ui.graph.LayeredLayout;
import org.tideline.ui.graph.NodeEdits;

/** The canvas's part of the Edit menu. */
record EditCommands(Board board, Pointer pointer, Copying copying) {
    private static final Texts TEXTS = Texts.of(EditCommands.class);

    /** In groups. */
    List<List<Command>> all() {
        Selection selection = board.selection();
        BooleanBinding nodes =
                Bindings.createBooleanBinding(() -> !selection.nodes().isEmpty(), selection.nodesProperty());
        BooleanBinding feeds = Bindings.createBooleanBinding(
                () -> selection
                        .lead()
                        .filter(lead -> !board.edits().outputs(lead).isEmpty())
                        .isPresent(),
                board.document().selectedNodeProperty());
        return List.of(
                List.of(
                        command("cut", "Shortcut+X", this::cut).when(nodes),
                        command("copy", "Shortcut+C", copying::copy).when(nodes),
                        command("paste", "Shortcut+V", copying::paste),
                        command("duplicate", "Shortcut+D", copying::duplicate).when(nodes),
                        command("delete", "Delete", this::delete)
                                .when(nodes.or(selection.linkProperty().isNotNull())),
                        command(
                                "selectAll",
                                "Shortcut+A",
                                () -> selection.select(board.pipeline().nodeIds()))),
                List.of(
                        command("add", "Shortcut+K", this::add),
                        command(
                                        "wire",
                                        "Shortcut+J",
                                        () -> new Wiring(board)
                                                .askFrom(selection.lead().orElseThrow(), here()))
                                .when(feeds),
                        command(
                                        "rewire",
                                        "Shortcut+Shift+J",
                                        () -> new Wiring(board)
                                                .askToMove(selection.link().orElseThrow(), here()))
                                .when(selection.linkProperty().isNotNull()),
                        command("note", "Shortcut+T", this::note).when(nodes),
                        command("find", "Shortcut+F", this::find),
                        command("arrange", "Shortcut+L", this::arrange)));
    }

    Picker add() {
        return new Adding(board).ask(here());
    }

    void delete() {
        Set<String> ids = board.selection().nodes();
        Optional<Link> link = board.selection().link();
        board.edit(pipeline -> link.map(wire -> board.edits().disconnect(pipeline, wire))
                .orElseGet(() -> NodeEdits.remove(pipeline, ids)));
    }

    private void cut() {
        copying.copy();
        delete();
    }

    private void note() {
        board.selection()
                .lead()
                .ifPresent(lead -> board.graph().card(lead.id()).sticky().write());
    }

    private void find() {
        Stream<Picker.Choice> nodes = board.pipeline().nodes().stream()
                .map(node -> board.choiceOf(node, node.title(), () -> board.goTo(List.of(node.id()))));
        Stream<Picker.Choice> wires = Link.allIn(board.pipeline()).stream()
                .map(link -> new Picker.Choice("wire", null, link.title(board.pipeline()), "", () -> {
                    board.goTo(List.of(link.to()));
                    board.selection().select(link);
                }));
        board.pick(
                here(), TEXTS.text("find.prompt"), Stream.concat(nodes, wires).toList());
    }

    private void arrange() {
        Pipeline asked = board.pipeline();
        Map<String, Double> heights = board.graph().cards().stream()
                .collect(Collectors.toMap(
                        Card::id, card -> card.getLayoutBounds().getHeight()));
        Background.start("layout", () -> {
            Map<String, Position> places =
                    LayeredLayout.of(asked, board.edits(), id -> requireNonNull(heights.get(id)));
            Platform.runLater(() -> {
                if (board.pipeline().equals(asked)) {
                    board.edit(pipeline -> NodeEdits.move(pipeline, places));
                    board.viewport().fit();
                }
            });
        });
    }

    /** At the pointer, or else near the start of the view. */
    Point2D here() {
        Bounds visible = board.viewport().visible();
        return pointer.place()
                .orElse(new Point2D(visible.getMinX() + Placement.CARD_WIDTH * 0.7, visible.getMinY() + 60));
    }

    private static Command command(String key, String keys, Runnable action) {
        return Command.of(TEXTS.text("command." + key), keys, action);
    }
}
