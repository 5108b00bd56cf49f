package org.tideline.ui;

import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import org.jspecify.annotations.Nullable;

/** The way in. It is no {@link Application} itself, since Java would then refuse JavaFX from the class path. */
public final class Workbench {
    /** Held here, since a logger that nobody holds forgets its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Workbench() {}

    /** Shows the window with this pipeline file, or else with the first sample, and returns when it has closed. */
    public static void launch(@Nullable Path file) {
        // It warns of being on the class path, which means nothing to users.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        String[] arguments = file == null ? new String[0] : new String[] {file.toString()};
        Application.launch(WorkbenchApplication.class, arguments);
    }
}
