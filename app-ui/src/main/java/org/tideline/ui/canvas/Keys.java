package org.tideline.ui.canvas;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.tideline.drawing.graph.Placement;
import org.tideline.ui.graph.NodeEdits;

/** The plain keys of the canvas: arrows select, Shift and an arrow moves, and a letter starts adding a node. */
record Keys(Board board, Pointer pointer, EditCommands commands, Runnable inspect) {
    private static final Map<KeyCode, Point2D> ARROWS = Map.of(
            KeyCode.LEFT, new Point2D(-1, 0),
            KeyCode.RIGHT, new Point2D(1, 0),
            KeyCode.UP, new Point2D(0, -1),
            KeyCode.DOWN, new Point2D(0, 1));

    void install() {
        board.frame().setOnKeyPressed(event -> {
            if (isPlain(event) && press(event)) {
                event.consume();
            }
        });
        board.frame().setOnKeyTyped(event -> {
            if (isPlain(event) && event.getCharacter().matches("\\p{L}+")) {
                commands.add().type(event.getCharacter());
            }
        });
    }

    private boolean isPlain(KeyEvent event) {
        return board.frame().equals(event.getTarget())
                && !event.isControlDown()
                && !event.isMetaDown()
                && !event.isAltDown();
    }

    private boolean press(KeyEvent event) {
        Point2D direction = ARROWS.get(event.getCode());
        if (direction != null && event.isShiftDown()) {
            nudge(direction.multiply(Placement.GRID));
        } else if (direction != null) {
            nextCard(direction).ifPresent(card -> board.goTo(List.of(card.id())));
        } else if (event.getCode() == KeyCode.ENTER) {
            inspect.run();
        } else if (event.getCode() == KeyCode.BACK_SPACE) {
            commands.delete();
        } else if (event.getCode() != KeyCode.ESCAPE) {
            return false;
        } else if (!pointer.cancel()) {
            board.selection().clear();
        }
        return true;
    }

    private void nudge(Point2D by) {
        Set<String> ids = board.selection().nodes();
        board.edit(ids, pipeline -> NodeEdits.shift(pipeline, ids, by.getX(), by.getY()));
    }

    /** The nearest one that way, where a step sideways counts double. */
    private Optional<Card> nextCard(Point2D direction) {
        Optional<Point2D> from = board.selection()
                .lead()
                .map(lead -> board.graph().card(lead.id()).input(0));
        if (from.isEmpty()) {
            return board.graph().cards().stream().findFirst();
        }
        return board.graph().cards().stream()
                .filter(card -> card.input(0).subtract(from.get()).dotProduct(direction) > 0)
                .min(Comparator.comparingDouble(card -> {
                    Point2D way = card.input(0).subtract(from.get());
                    return way.dotProduct(direction)
                            + 2 * way.crossProduct(direction).magnitude();
                }));
    }
}
