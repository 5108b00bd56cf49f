package org.tideline.ui.files;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import org.tideline.engine.files.PendingFile;

/** What the workbench remembers between starts. None of it is worth an error message if it cannot be kept. */
public final class UserSettings {
    private static final int MOST_RECENT = 10;

    private final Path file;
    private final Properties values = new Properties();

    public UserSettings(Path folder) {
        file = folder.resolve("workbench.properties");
        load();
    }

    /** The platform's usual place, unless the variable {@code TIDELINE_SETTINGS} names another. */
    public static Path usualFolder() {
        Map<String, String> variables = System.getenv();
        String home = System.getProperty("user.home");
        String base = System.getProperty("os.name").startsWith("Mac")
                ? home + "/Library/Application Support"
                : variables.getOrDefault("APPDATA", variables.getOrDefault("XDG_CONFIG_HOME", home + "/.config"));
        return Path.of(variables.getOrDefault("TIDELINE_SETTINGS", base + "/tideline"));
    }

    /** Gives the switch the state that it was left in, and remembers each change. */
    public void remember(String name, BooleanProperty flag) {
        flag.set(Boolean.parseBoolean(values.getProperty(name, String.valueOf(flag.get()))));
        flag.addListener((property, before, now) -> store(name, old -> now.toString()));
    }

    public String value(String name, String otherwise) {
        return values.getProperty(name, otherwise);
    }

    public void store(String name, String value) {
        store(name, old -> value);
    }

    /** The newest first, without those that are gone. */
    public List<Path> recentFiles() {
        return values.getProperty("recent", "")
                .lines()
                .map(File::new)
                .filter(File::isFile)
                .map(File::toPath)
                .toList();
    }

    void addRecent(Path opened) {
        store(
                "recent",
                old -> Stream.concat(Stream.of(opened.toString()), old.lines())
                        .distinct()
                        .limit(MOST_RECENT)
                        .collect(Collectors.joining("\n")));
    }

    private void load() {
        try (InputStream bytes = Files.newInputStream(file)) {
            values.load(bytes);
        } catch (IOException | IllegalArgumentException missingOrDamaged) {
            // The defaults stand.
        }
    }

    private void store(String name, UnaryOperator<String> change) {
        // Another window may have stored something since.
        load();
        values.setProperty(name, change.apply(values.getProperty(name, "")));
        try {
            write(values, file);
        } catch (IOException readOnly) {
            // It still holds until the window closes.
        }
    }

    static void write(Properties properties, Path target) throws IOException {
        Files.createDirectories(requireNonNull(target.getParent()));
        try (PendingFile pending = new PendingFile(target)) {
            properties.store(pending.stream(), null);
            pending.sync();
            pending.commit();
        }
    }
}
