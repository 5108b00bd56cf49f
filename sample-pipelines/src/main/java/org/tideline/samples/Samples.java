package org.tideline.samples;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The files of the lessons and samples. */
public final class Samples {
    private Samples() {}

    /** The text of the one that the workbench starts with. */
    public static String first() {
        return text("late-clicks.json");
    }

    /** The names of the lessons, in the order of the course. */
    public static List<String> lessons() {
        return listedIn("lessons/");
    }

    /** The names of the samples of real jobs. */
    public static List<String> jobs() {
        return listedIn("samples/");
    }

    public static String text(String name) {
        try (InputStream file = requireNonNull(Samples.class.getResourceAsStream(name), name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> listedIn(String folder) {
        return text(folder + "index.txt").lines().map(file -> folder + file).toList();
    }
}
