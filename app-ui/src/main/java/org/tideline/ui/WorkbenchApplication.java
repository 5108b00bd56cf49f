package org.tideline.ui;

import java.nio.file.Path;
import javafx.application.Application;
import javafx.stage.Stage;
import org.tideline.ui.files.Dialogs;
import org.tideline.ui.files.UserSettings;

/** What JavaFX starts. */
public final class WorkbenchApplication extends Application {
    @Override
    public void start(Stage stage) {
        Path file = getParameters().getRaw().stream().findFirst().map(Path::of).orElse(null);
        Language.rememberedIn(new UserSettings(UserSettings.usualFolder())).speak();
        new WorkbenchWindow(stage, UserSettings.usualFolder(), new Dialogs(stage)).show(file);
    }
}
