package org.tideline.ui.inspector;

import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Floats a page's faults over the inspector's lower edge, or over the upper one while that would hide the focus. */
final class FaultStrip extends ScrollPane {
    private static final double LARGEST_SHARE = 0.45;

    private final StackPane inspector;

    FaultStrip(StackPane inspector) {
        this.inspector = inspector;
        getStyleClass().add("fault-strip");
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setMinHeight(0);
        setMaxHeight(USE_PREF_SIZE);
        visibleProperty().bind(contentProperty().flatMap(Node::visibleProperty).orElse(false));
    }

    void show(@Nullable Faults faults) {
        setContent(faults);
        StackPane.setAlignment(this, Pos.BOTTOM_CENTER);
    }

    void keepClearOf(Node control) {
        Bounds box = inspector.sceneToLocal(control.localToScene(control.getLayoutBounds()));
        boolean beneath = box.getMaxY() > inspector.getHeight() - getHeight()
                && box.getMinY() > getHeight()
                && box.getMinY() < inspector.getHeight();
        StackPane.setAlignment(this, beneath ? Pos.TOP_CENTER : Pos.BOTTOM_CENTER);
    }

    @Override
    protected double computePrefHeight(double width) {
        double wanted = getContent() == null
                ? 0
                : snapSizeY(getContent()
                        .prefHeight(inspector.getWidth() - snappedLeftInset() - inspector.snappedLeftInset()));
        return Math.min(wanted + snappedTopInset() + snappedBottomInset(), inspector.getHeight() * LARGEST_SHARE);
    }
}
