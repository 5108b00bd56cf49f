package org.tideline.samples;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The samples' pipeline files. */
public final class Samples {
    private Samples() {}

    /** The text of the one that the workbench starts with. */
    public static String first() {
        try (InputStream file = requireNonNull(Samples.class.getResourceAsStream("late-clicks.json"))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
