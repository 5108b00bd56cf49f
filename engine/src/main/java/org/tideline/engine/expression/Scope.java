package org.tideline.engine.expression;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.function.Consumer;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;

/**
 * What an expression may refer to.
 *
 * @param timed whether rows have an event time, and so a {@code rowtime}
 * @param zone the pipeline's time zone
 * @param onRead told of each top-level field that is referred to, so that sources decode no others
 */
public record Scope(Schema schema, boolean timed, ZoneId zone, Consumer<Field> onRead) {
    /** The name of the row's event time. */
    public static final String ROW_TIME = "rowtime";

    /** For constants. */
    static final Scope NOTHING = new Scope(Schema.of(), false, ZoneOffset.UTC);

    /** Where what is read does not decide what sources decode. */
    public Scope(Schema schema, boolean timed, ZoneId zone) {
        this(schema, timed, zone, field -> {});
    }

    /** Reads the named field, or fails with a message that names the nearest one. */
    public Expression field(String name) {
        FieldPath path = FieldPath.require(schema, name);
        onRead.accept(schema.field(path.index()));
        return FieldRead.of(path);
    }
}
