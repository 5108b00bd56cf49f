package org.tideline.ui.canvas;

import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.graph.Placement;
import org.tideline.engine.pipeline.Port;
import org.tideline.ui.controls.Parts;

/** The dot on a card's edge where wires start or end. */
final class Socket extends Group {
    private static final double RADIUS = 5;
    private static final double REACH = 12;

    private final String node;
    private final int index;
    private final @Nullable Port output;

    /** {@code output} is null for the node's input. */
    Socket(String node, @Nullable Port output, int index) {
        this.node = node;
        this.index = index;
        this.output = output;
        getStyleClass().addAll("socket", output == null ? "input" : styleOf(output));
        getChildren().addAll(new Circle(REACH, Color.TRANSPARENT), Parts.styled(new Circle(RADIUS), "dot"));
        setLayoutX(output == null ? 0 : Placement.CARD_WIDTH);
        setLayoutY(Placement.portLevel(index));
        if (output != null && !output.isMain()) {
            getStyleClass().add("side");
            Text name = Parts.styled(new Text(RADIUS + 3, -RADIUS - 2, output.name()), "name");
            name.setMouseTransparent(true);
            getChildren().add(name);
        }
    }

    /** The style class of a port and of its wires. */
    static String styleOf(Port port) {
        return port.isMain() ? "main" : "to-" + port.name();
    }

    int index() {
        return index;
    }

    String node() {
        return node;
    }

    Optional<Port> output() {
        return Optional.ofNullable(output);
    }
}
