package org.tideline.codegen.sql;

import org.jspecify.annotations.Nullable;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/**
 * A table or a view that stands for a wire.
 *
 * @param variable its name in the Table API
 * @param time its time attribute, which may be a column beyond the wire's fields
 * @param windowed whether Flink knows its {@code window_start} and {@code window_end} to be those of windows
 */
record Relation(String name, String variable, @Nullable String time, boolean windowed) {
    private static final Texts TEXTS = Texts.of(Relation.class);

    String sql() {
        return SqlSpelling.name(name);
    }

    String requireTime() {
        if (time == null) {
            throw new Inexpressible(TEXTS.message("time.lost", Hints.excerpt(name)));
        }
        return time;
    }
}
