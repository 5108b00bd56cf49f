package org.tideline.ui.canvas;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Transform;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Parts;

/** The whole graph in small, shown while some card is out of view. A click or a drag moves the view. */
final class Minimap extends Pane {
    private static final double WIDTH = 150;
    private static final double HEIGHT = 84;
    private static final double MARGIN = 8;

    private final GraphView graph;
    private final Viewport viewport;
    private final ObservableValue<@Nullable String> lead;
    private final BooleanProperty wanted = new SimpleBooleanProperty(true);
    private Transform toMap = new Affine();

    Minimap(GraphView graph, Viewport viewport, ObservableValue<@Nullable String> lead) {
        this.lead = lead;
        this.graph = graph;
        this.viewport = viewport;
        getStyleClass().add("minimap");
        setAccessibleText(Texts.of(Minimap.class).text("minimap"));
        setMinSize(WIDTH, HEIGHT);
        setMaxSize(WIDTH, HEIGHT);
        setClip(new Rectangle(WIDTH, HEIGHT));
        setOnMousePressed(this::moveView);
        setOnMouseDragged(this::moveView);
        viewport.onChange(this::draw);
        graph.extentProperty().subscribe(extent -> draw());
        wanted.subscribe(on -> draw());
        lead.subscribe(this::draw);
        pressedProperty().subscribe(down -> draw());
    }

    BooleanProperty wantedProperty() {
        return wanted;
    }

    void draw() {
        Bounds visible = viewport.visible();
        setVisible(wanted.get()
                && (isPressed() || !graph.cards().stream().map(Card::box).allMatch(visible::contains)));
        if (!isVisible()) {
            return;
        }
        if (!isPressed()) {
            StackPane.setAlignment(this, wouldHideTheSelection(visible) ? Pos.TOP_RIGHT : Pos.BOTTOM_RIGHT);
        }
        Bounds extent = graph.extentProperty().get();
        double scale = Math.min((WIDTH - 2 * MARGIN) / extent.getWidth(), (HEIGHT - 2 * MARGIN) / extent.getHeight());
        toMap = new Affine(
                scale, 0, WIDTH / 2 - extent.getCenterX() * scale, 0, scale, HEIGHT / 2 - extent.getCenterY() * scale);
        getChildren()
                .setAll(graph.cards().stream()
                        .map(card -> small(card.box(), "spot"))
                        .toList());
        getChildren().add(small(visible, "view"));
    }

    private boolean wouldHideTheSelection(Bounds visible) {
        double width = (WIDTH + MARGIN) / viewport.zoom();
        double height = (HEIGHT + MARGIN) / viewport.zoom();
        return graph.cards().stream()
                .anyMatch(card -> card.id().equals(lead.getValue())
                        && card.box().intersects(visible.getMaxX() - width, visible.getMaxY() - height, width, height));
    }

    private Rectangle small(Bounds inGraph, String styleClass) {
        Bounds box = toMap.transform(inGraph);
        Rectangle shape = new Rectangle(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
        shape.setManaged(false);
        shape.setMouseTransparent(true);
        return Parts.styled(shape, styleClass);
    }

    private void moveView(MouseEvent event) {
        viewport.centreOn(new Point2D(
                (event.getX() - toMap.getTx()) / toMap.getMxx(), (event.getY() - toMap.getTy()) / toMap.getMyy()));
        event.consume();
    }
}
