package org.tideline.simulator.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.events.TextEvents;

/** What has been learnt about files, kept while they stay the same, since a pipeline is planned after every edit. */
final class KnownFiles {
    private static final Texts TEXTS = Texts.of(KnownFiles.class);

    /** More than a pipeline may have nodes, so that a run never forgets why it began again. */
    private static final int MOST_KEPT = 512;

    private record Known(long size, FileTime modified, TextEvents events) {}

    private final Map<List<Object>, Known> known = new LinkedHashMap<>(16, 0.75f, true);

    /** The settings are all else that the survey depends on. */
    synchronized TextEvents get(Path file, List<Object> settings, Supplier<TextEvents> survey) {
        BasicFileAttributes now = attributesOf(file);
        List<Object> key = List.of(file, settings);
        Known earlier = known.get(key);
        if (earlier != null
                && earlier.size() == now.size()
                && earlier.modified().equals(now.lastModifiedTime())) {
            return earlier.events();
        }
        TextEvents events = survey.get();
        if (earlier != null && earlier.size() < now.size()) {
            events.continueFrom(earlier.events());
        }
        known.put(key, new Known(now.size(), now.lastModifiedTime(), events));
        if (known.size() > MOST_KEPT) {
            known.remove(known.keySet().iterator().next());
        }
        return events;
    }

    /** Refuses all but a regular file. */
    static BasicFileAttributes attributesOf(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw new DataException(
                        TEXTS.message(attributes.isDirectory() ? "folder" : "notAFile", file.toString()));
            }
            return attributes;
        } catch (IOException e) {
            throw FileErrors.cannotRead(file, e);
        }
    }
}
