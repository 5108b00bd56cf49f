package org.tideline.ui.controls;

import javafx.animation.PauseTransition;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** How large a window opens, and how small it may be made. */
public final class OpeningSize {

    private OpeningSize() {}

    /** Some window managers open a window at its minimum size, so for a moment that is the wanted one. */
    public static void apply(Stage stage, Dimension2D wanted, Dimension2D least) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setWidth(Math.min(wanted.getWidth(), screen.getWidth()));
        stage.setHeight(Math.min(wanted.getHeight(), screen.getHeight()));
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        stage.setMinWidth(stage.getWidth());
        stage.setMinHeight(stage.getHeight());
        PauseTransition opening = new PauseTransition(Duration.seconds(2));
        opening.setOnFinished(event -> {
            stage.setMinWidth(Math.min(least.getWidth(), screen.getWidth()));
            stage.setMinHeight(Math.min(least.getHeight(), screen.getHeight()));
        });
        stage.setOnShown(event -> opening.play());
    }
}
