package org.tideline.codegen.events;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A source's own file, which a strict reader reads just as Tideline does.
 *
 * @param delimiter that of a table with a header; null for JSON Lines
 * @param times for each TIMESTAMP field
 */
public record PlainFile(Path path, @Nullable Character delimiter, Map<String, TimeForm> times) {
    /** Whether Flink SQL's own formats can read it: its CSV knows no header. */
    public boolean suitsSql() {
        return delimiter == null && !times.containsValue(TimeForm.TEXT);
    }
}
