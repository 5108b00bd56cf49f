package org.tideline.ui;

import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import org.tideline.ui.theme.Appearance;

/** What JavaFX starts. */
public final class WorkbenchApplication extends Application {
    @Override
    public void start(Stage stage) {
        Scene scene = new Scene(new BorderPane(), 1366, 768);
        new Appearance().dress(scene);
        stage.setScene(scene);
        stage.show();
    }
}
