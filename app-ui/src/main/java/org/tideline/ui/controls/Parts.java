package org.tideline.ui.controls;

import static java.util.Objects.requireNonNull;

import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** Shorthand for the commonest pieces of a layout. */
public final class Parts {
    private Parts() {}

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    /** A label that takes as many lines as it needs. */
    public static Label paragraph(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Makes it take the spare width of its row. */
    public static <T extends Region> T growing(T region) {
        region.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(region, Priority.ALWAYS);
        return region;
    }

    public static Hyperlink link(String text, Runnable action) {
        Hyperlink link = new Hyperlink(text);
        link.setOnAction(event -> {
            link.setVisited(false);
            action.run();
        });
        return link;
    }

    /** A link with a triangle, which opens and closes something. */
    public static Hyperlink disclosure(String text, BooleanProperty open) {
        Hyperlink link = styled(link(text, () -> open.set(!open.get())), "disclosure");
        link.setGraphic(styled(new Region(), "triangle"));
        open.subscribe(on -> States.set(link, "open", on));
        return link;
    }

    /** A hidden node takes no room. */
    public static void showIf(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** The address of a stylesheet in the package of this class. */
    public static String stylesheet(Class<?> beside, String name) {
        return requireNonNull(beside.getResource(name)).toExternalForm();
    }
}
