package org.tideline.ui;

import java.nio.file.Path;
import javafx.application.Application;
import org.jspecify.annotations.Nullable;

/** The way in. It is no {@link Application} itself, since Java would then refuse JavaFX from the class path. */
public final class Workbench {
    private Workbench() {}

    /** Shows the window with this pipeline file, or else with the first sample, and returns when it has closed. */
    public static void launch(@Nullable Path file) {
        String[] arguments = file == null ? new String[0] : new String[] {file.toString()};
        Application.launch(WorkbenchApplication.class, arguments);
    }
}
