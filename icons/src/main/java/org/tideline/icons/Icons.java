package org.tideline.icons;

import static java.util.Objects.requireNonNull;

import java.net.URL;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;

/** Icons as SVG path data on a grid of {@value #GRID} units. They are drawn as lines with round ends, never filled. */
public final class Icons {
    public static final int GRID = 24;

    private static final ResourceBundle PATHS = ResourceBundle.getBundle("org.tideline.icons.paths", Locale.ROOT);

    private Icons() {}

    /** The icon of an operator type, a preset or a tool, by its name. */
    public static Optional<String> path(String name) {
        return PATHS.containsKey(name) ? Optional.of(PATHS.getString(name)) : Optional.empty();
    }

    /** A square PNG picture. */
    public static URL application() {
        return requireNonNull(Icons.class.getResource("tideline.png"));
    }
}
