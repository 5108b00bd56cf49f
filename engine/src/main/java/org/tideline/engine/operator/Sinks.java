package org.tideline.engine.operator;

import java.nio.file.Path;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;

/** Decides what becomes of the rows that reach sinks. Whoever starts a run supplies it, and completes any files. */
@FunctionalInterface
public interface Sinks {
    /** For previews, which must leave no mark. */
    Sinks DISCARD = target -> (at, row) -> {};

    /** The field that leads a file's rows if they can be retracted. */
    String CHANGE_FIELD = "op";

    /** Called once for each sink, before the first step. */
    RowWriter open(Target target);

    /**
     * One sink.
     *
     * @param file null for the screen
     * @param zone the zone in which to write times
     */
    record Target(String node, @Nullable File file, StreamShape shape, ZoneId zone) {}

    /**
     * A sink's file.
     *
     * @param raw whether CSV may hold text that a spreadsheet would run as a formula
     */
    record File(Path path, Format format, boolean raw) {}

    /** The formats that sinks write. */
    enum Format {
        CSV,
        JSON_LINES
    }

    /** Takes a sink's rows. */
    @FunctionalInterface
    interface RowWriter {
        /** The row is valid only during the call; {@code at} is the replay clock. */
        void write(long at, Row row);
    }
}
