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

    /** Called once for each sink, before the first step. */
    RowWriter open(Target target);

    /**
     * One sink.
     *
     * @param file null for the screen
     * @param zone the zone in which to write times
     */
    record Target(String node, @Nullable Path file, StreamShape shape, ZoneId zone) {}

    /** Takes a sink's rows. */
    @FunctionalInterface
    interface RowWriter {
        /** The row is valid only during the call; {@code at} is the replay clock. */
        void write(long at, Row row);
    }
}
