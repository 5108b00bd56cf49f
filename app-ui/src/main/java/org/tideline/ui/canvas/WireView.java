package org.tideline.ui.canvas;

import javafx.scene.Group;
import org.tideline.drawing.graph.Link;

/** A wire on the canvas. It follows its two cards. */
final class WireView extends Group {
    private final Link link;
    private final Curve line = new Curve("line");
    private final Curve grip = new Curve("grip");

    WireView(Link link) {
        this.link = link;
        getStyleClass().addAll("wire", Socket.styleOf(link.from()));
        if (!link.from().isMain()) {
            getStyleClass().add("side");
        }
        getChildren().addAll(grip, line);
    }

    Link link() {
        return link;
    }

    Curve line() {
        return line;
    }

    void span(Card from, Card to) {
        line.span(from.output(link.from()), to.input(link.index()));
        grip.span(from.output(link.from()), to.input(link.index()));
    }
}
