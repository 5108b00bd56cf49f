package org.tideline.ui;

import javafx.animation.PauseTransition;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** How large the window opens, and how small it may be made. */
final class OpeningSize {
    private static final Dimension2D WANTED = new Dimension2D(1680, 1000);
    private static final Dimension2D LEAST = new Dimension2D(1000, 620);

    private OpeningSize() {}

    /** Some window managers open a window at its minimum size, so for a moment that is the wanted one. */
    static void apply(Stage stage) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setWidth(Math.min(WANTED.getWidth(), screen.getWidth()));
        stage.setHeight(Math.min(WANTED.getHeight(), screen.getHeight()));
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        stage.setMinWidth(stage.getWidth());
        stage.setMinHeight(stage.getHeight());
        PauseTransition opening = new PauseTransition(Duration.seconds(2));
        opening.setOnFinished(event -> {
            stage.setMinWidth(Math.min(LEAST.getWidth(), screen.getWidth()));
            stage.setMinHeight(Math.min(LEAST.getHeight(), screen.getHeight()));
        });
        stage.setOnShown(event -> opening.play());
    }
}
